import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useGameInfo } from "../app/site";
import { useStore } from "../app/store";
import { useTitle } from "../device/attention";
import type { Kit } from "../games/kit";
import { LanguageButton } from "../i18n/LanguageButton";
import { tr } from "../i18n/translate";
import type { CaseFile } from "../protocol";
import { type Display, moveOf, staticDisplay } from "../session/display";
import { classes } from "../styles/classes";
import { TableScreen } from "../table/TableScreen";
import { Button, LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Waiting } from "../ui/Notice";
import { scrolling } from "../ui/scrolling";
import { debriefPage, replayPage, SECRETS, SPECTATOR } from "./api";
import { ExhibitCard } from "./Exhibit";
import { withProtagonist } from "./protagonist";
import * as css from "./Replay.module.css";
import { type Place, ReplayControls } from "./ReplayControls";
import { ReplayLoader, type ReplayStop } from "./ReplayLoader";

const WALK_SECONDS = 0.5;
/** Browsers refuse a page that rewrites its address too often. */
const ADDRESS_MS = 300;

export function Replay({ file, kit }: { file: CaseFile; kit: Kit }) {
  const { code, game } = file.ending.table;
  const [place, setPlace] = usePlace(file);
  const { shown, error, retry } = useReplayStop(file, place);
  const display = useDisplay(shown);
  useTitle(tr("Replay"), useGameInfo(game).title);
  if (!shown || !display) return <Waiting error={error} />;
  const isOtherViewers = shown.viewer !== place.viewer;
  const hasFailed = error && (isOtherViewers || shown.index !== place.index);
  const secrets = shown.secrets && !isOtherViewers && (
    <section class={css.secrets} data-part="secrets" {...scrolling(tr("Top secret"))}>
      <h2>
        <Icon name="eye" /> {tr("Top secret")}
      </h2>
      {shown.secrets.map((exhibit, nth) => (
        <ExhibitCard key={nth} exhibit={exhibit} ending={file.ending} art={kit.art} compact />
      ))}
    </section>
  );
  return (
    <div class={classes(css.replay, (isOtherViewers || hasFailed) && css.withheld)}>
      <TableScreen
        display={display}
        kit={kit}
        tools={
          <>
            <LanguageButton />
            <LinkButton
              to={debriefPage(code)}
              class={css.kept}
              icon="close"
              look="quiet"
              label={tr("Case file")}
            />
          </>
        }
        instrument={secrets}
        now={
          <div class={css.kept}>
            <ReplayControls
              file={file}
              shown={shown}
              {...place}
              onChange={(change) => setPlace((was) => ({ ...was, ...change }))}
            />
          </div>
        }
      />
      {hasFailed && (
        <div class={classes("card stack", css.failure, css.kept)} role="alert">
          <p>{error.message}</p>
          <Button look="primary" icon="again" onClick={retry}>
            {tr("Try again")}
          </Button>
        </div>
      )}
    </div>
  );
}

function placeInAddress({ stops, ending }: CaseFile): Place {
  const asked = new URLSearchParams(location.hash.slice(1));
  const viewers = [SECRETS, SPECTATOR, ...ending.seats.map((_, seat) => String(seat))];
  const index = stops.findIndex((step) => step >= (Number(asked.get("step")) || 0));
  return {
    index: index < 0 ? stops.length - 1 : index,
    viewer: viewers.find((viewer) => viewer === asked.get("as")) ?? SECRETS,
  };
}

/** The address follows it, so that any moment can be sent to a friend. */
function usePlace(file: CaseFile) {
  const [place, setPlace] = useState(() => placeInAddress(file));
  useEffect(() => {
    const page = replayPage(file.ending.table.code, file.stops[place.index], place.viewer);
    const timer = setTimeout(() => history.replaceState(null, "", page), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [place]);
  useEffect(() => {
    const follow = () => setPlace(placeInAddress(file));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return [place, setPlace] as const;
}

/** The last viewer's still is kept until the next one's has arrived, so that the controls stay. */
function useReplayStop(file: CaseFile, { index, viewer }: Place) {
  const loader = useMemo(() => new ReplayLoader(file, viewer), [viewer]);
  const { still, error } = useStore(loader);
  const last = useRef(still);
  last.current = still ?? last.current;
  useLayoutEffect(() => loader.seek(index), [loader, index]);
  useEffect(() => () => loader.close(), [loader]);
  return { shown: last.current, error, retry: () => loader.seek(index) };
}

/** One stop forward, a piece walks its path. Any other way, it glides. */
function useDisplay(shown: ReplayStop | undefined): Display | undefined {
  const before = useRef(-1);
  return useMemo(() => {
    if (!shown) return undefined;
    const move = shown.index === before.current + 1 && shown.news.map(moveOf).find(Boolean);
    before.current = shown.index;
    return {
      ...staticDisplay(shown.frame),
      pieces: withProtagonist(shown.frame.pieces, shown.news),
      travel: move ? { ...move, seconds: WALK_SECONDS } : null,
    };
  }, [shown]);
}
