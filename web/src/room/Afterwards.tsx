/** What players may do once the game is over. */

import { useEffect } from "preact/hooks";
import { Link, navigate } from "../app/router";
import { nameOf } from "../app/words";
import { keep, keysOf } from "../device/keys";
import { address, api } from "../net/api";
import type { Frame } from "../protocol";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/Toast";
import type { Sitting } from "./Sitting";

export function Afterwards({ sitting, frame }: { sitting: Sitting; frame: Frame }) {
  const { code, game } = frame.table;
  const { players, hosting } = sitting.value;
  const takesPart = hosting || players.length > 0;
  const rematch = async () => {
    const next = frame.rematch ?? (await api.rematch(code, sitting.bestToken)).code;
    keep(next, keysOf(code));
    navigate(`t/${next}`);
  };
  return (
    <>
      <div class="afterwards">
        {(takesPart || frame.rematch) && (
          <Button icon="again" look="primary" onClick={() => attempt(rematch())}>
            {frame.rematch ? "Go to the rematch" : "Rematch"}
          </Button>
        )}
        <Link to={`t/${code}/case`} class="button">
          <Icon name="lens" /> Open the case file
        </Link>
        <a class="button" href={address.record(code)} download={`${game}-${code}.json`}>
          <Icon name="download" /> Save the record
        </a>
      </div>
      {players.map((own) => (
        <Missed key={own.seat} frame={own} alone={players.length === 1} />
      ))}
    </>
  );
}

function Missed({ frame, alone }: { frame: Frame; alone: boolean }) {
  const { missed = [], seat } = frame;
  if (missed.length === 0 || seat === null) return null;
  return (
    <details class="missed">
      <summary>
        Questions that {alone ? "you" : nameOf(frame, seat)} missed ({missed.length})
      </summary>
      <dl>
        {missed.map(({ question, answer, typed }) => (
          <>
            <dt>{question}</dt>
            <dd>
              <strong>{answer}</strong> {typed && <span class="soft">(not “{typed}”)</span>}
            </dd>
          </>
        ))}
      </dl>
    </details>
  );
}

/** Nobody holds a TV's remote, so it goes to the rematch by itself. */
export function useFollowedRematch({ rematch }: Frame, tv: boolean): void {
  useEffect(() => {
    if (tv && rematch) navigate(`t/${rematch}/tv`, { replace: true });
  }, [rematch]);
}
