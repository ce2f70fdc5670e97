/** Words and pictures in the one shape that every game's debrief and secrets have. */

import type { ComponentChildren } from "preact";
import { Link } from "../app/router";
import type { Kit } from "../games/kit";
import { tr } from "../i18n/translate";
import type { Exhibit, Frame, Remark } from "../protocol";
import { classes } from "../styles/classes";
import { Avatar } from "../ui/Avatar";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { replayPage } from "./api";
import * as css from "./Exhibit.module.css";
import { Figures, Stamp } from "./Figures";
import { Some } from "./Some";

const REMARKS_AT_FIRST = 4;

interface Props {
  exhibit: Exhibit;
  ending: Frame;
  art: Kit["art"];
  /** Smaller, and with no card around it. */
  compact?: boolean;
}

export function ExhibitCard({ exhibit, ending, art, compact }: Props) {
  const { title, text, figures = [], remarks = [], step } = exhibit;
  const { code } = ending.table;
  const seat = exhibit.seat ?? -1;
  const card = ending.seats[seat];
  const heading = (
    <>
      {card && <Avatar card={card} seat={seat} class={css.avatar} />}
      <span>{title}</span>
    </>
  );
  return (
    <ExhibitFrame heading={heading} compact={compact}>
      {figures.length > 0 && <Figures figures={figures} art={art} compact={compact} />}
      {text && <p>{text}</p>}
      {remarks.length > 0 && (
        <Some of={remarks} atFirst={REMARKS_AT_FIRST}>
          {(remark) => <RemarkLink remark={remark} code={code} />}
        </Some>
      )}
      {typeof step === "number" && <Watch code={code} step={step} />}
    </ExhibitFrame>
  );
}

interface FrameProps {
  heading: ComponentChildren;
  compact?: boolean;
  children: ComponentChildren;
}

export function ExhibitFrame({ heading, compact, children }: FrameProps) {
  return (
    <article class={classes(css.exhibit, compact ? css.compact : "card")}>
      <h3 class={css.heading}>{heading}</h3>
      {children}
    </article>
  );
}

export function Watch({ code, step }: { code: string; step: number }) {
  return (
    <LinkButton to={replayPage(code, step)} icon="play" class={css.watch}>
      {tr("Watch this moment")}
    </LinkButton>
  );
}

function RemarkLink({ remark: { text, step, mark }, code }: { remark: Remark; code: string }) {
  return (
    <Link to={replayPage(code, step)} class={css.remark}>
      <Stamp mark={mark} />
      <span>{text}</span>
      <Icon name="play" class={css.play} />
    </Link>
  );
}
