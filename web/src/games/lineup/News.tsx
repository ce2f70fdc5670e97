/** Strips of pictures that tell what was done to a player, and whose turn went by. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { RunningOut } from "../../ui/RunningOut";
import type { SeatProps } from "./lookup";
import { blows, turnsGoneBy } from "./missable";
import * as css from "./News.module.css";
import { Who } from "./Score";
import type { Props } from "./types";

/** More would hide too much of the board. */
const MOST_STRIPS = 2;

/** It is sized by the text around it. */
export function Strip({ children }: { children: ComponentChildren }) {
  return <div class={css.strip}>{children}</div>;
}

/** Who played which card on whom. */
export function Blow({ table, seat, card, rival }: SeatProps & { card: string; rival: number }) {
  return (
    <Strip>
      <Who table={table} seat={seat} />
      <Icon name="next" />
      <img class={css.thrown} src={table.art(`token-${card}`)} alt="" />
      <Icon name="next" />
      <Who table={table} seat={rival} />
    </Strip>
  );
}

/** The log and the announcer have the same in words. */
export function News(table: Props) {
  const { view, log, impending, art } = table;
  const forcedRoll = useRef<Props["log"][number] | undefined>(undefined);
  const isForced = impending?.action.startsWith("move:") && view.phase === "move";
  if (isForced) forcedRoll.current = log.findLast(({ kind }) => kind === "roll");
  if (view.outcome) return null;
  const strips = [
    ...blows(log)
      .filter(({ rival }) => view.seat === null || view.seat === rival)
      .map((blow) => <Blow key={`${blow.card} ${blow.rival}`} table={table} {...blow} />),
    ...turnsGoneBy(log, forcedRoll.current).map(({ seat, roll }) => (
      <Strip key={seat}>
        <Who table={table} seat={seat} />
        <img src={art(roll ? `die-${roll}` : "catch-roll")} alt="" />
        {roll && <img src={art("one-way")} alt="" />}
        {isForced && impending && seat === view.turn && <RunningOut seconds={impending.seconds} />}
      </Strip>
    )),
  ];
  return (
    <div class={css.news} data-part="strips" aria-hidden="true">
      {strips.slice(-MOST_STRIPS)}
    </div>
  );
}
