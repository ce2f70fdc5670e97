import { useMemo } from "preact/hooks";
import { useSeatColour } from "../../app/seats";
import { tr } from "../../i18n/translate";
import type { Frame, LogLine } from "../../protocol";
import type { Display, LogEntry } from "../../session/display";
import { Icon } from "../../ui/Icon";
import { scrolling } from "../../ui/scrolling";
import { Tag } from "../../ui/Tag";
import type { Table } from "../context";
import * as css from "./Log.module.css";

const MOST_RECAPPED = 6;
const MOST_BESIDE_A_PICTURE = 2;

function useColourOf(frame: Frame) {
  const colourOf = useSeatColour(frame);
  return ({ data }: LogLine) => colourOf(Number(data.seat ?? -1));
}

export function Log({ display: { log, frame, scene } }: { display: Display }) {
  const colourOf = useColourOf(frame);
  const lines = useMemo(
    () =>
      log
        // A scene tells its own line, and may be keeping it in suspense.
        .filter(({ id, line }) => line.text && id !== scene?.entry.id)
        .map(({ id, line }) => (
          <li
            key={id}
            class={css.line}
            data-kind={line.kind}
            style={{ borderColor: colourOf(line) }}
          >
            <LogText line={line} />
          </li>
        )),
    [log, scene],
  );
  return (
    <section class={css.log} data-part="log" {...scrolling(tr("Log"))}>
      <ol>{lines}</ol>
    </section>
  );
}

/** What the others have done since this viewer's last question, for a card that hides the board. */
export function Recap({ table: { display, kit, game } }: { table: Table }) {
  const colourOf = useColourOf(display.frame);
  const isOwn = ({ line }: LogEntry) => line.data.seat === game.player;
  const asked = display.log.findLastIndex((entry) => entry.line.kind === "graded" && isOwn(entry));
  const told = display.log.slice(asked + 1).filter(({ line }) => kit.module.isRecapped?.(line));
  // The viewer's own turn comes first, and is no news. What befell them later is.
  const first = told.findIndex((entry) => !isOwn(entry));
  const { picture, image } = display.frame.question ?? {};
  const most = picture || image ? MOST_BESIDE_A_PICTURE : MOST_RECAPPED;
  const news = first < 0 ? [] : told.slice(first).slice(-most);
  if (news.length === 0) return null;
  return (
    <div class={css.recap} data-part="recap">
      <h3 class="eyebrow">{tr("Meanwhile")}</h3>
      <ol>
        {news.map(({ id, line }) => (
          <li key={id} class={css.line} style={{ borderColor: colourOf(line) }}>
            {line.text}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function LogText({ line }: { line: LogLine }) {
  if (line.kind !== "chat") return line.text;
  const { name, team, space } = line.data;
  return (
    <>
      <strong>{tr("{name}:", { name: String(name) })}</strong>{" "}
      {Boolean(space) && <Icon name="pin" />}
      <bdi>{line.text}</bdi>
      {Boolean(team) && <Tag>{tr("Team")}</Tag>}
    </>
  );
}
