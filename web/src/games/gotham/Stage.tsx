/** The decisions that are made in pictures, over the board. */

import { tr } from "../../i18n/translate";
import type { Offer } from "../../protocol";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Decision, secretChoices } from "./Decision";
import { Gallery } from "./Gallery";
import { offersOf } from "./lookup";
import * as css from "./Stage.module.css";
import type { Props } from "./types";

const isGuessing = ({ offers, group }: Props) =>
  offersOf(offers, "guess").some((offer) => offer.group === group);

export const isStaged = (table: Props) =>
  isGuessing(table) ||
  offersOf(table.offers, "mission").length > 0 ||
  secretChoices(table.offers).length > 0;

export function Stage(table: Props) {
  const verb = isGuessing(table) ? "guess" : table.view.phase;
  if (verb !== "guess" && verb !== "mission") return <Decision {...table} />;
  const button = (mission: string) => {
    const [offer] = offersOf(table.offers, `${verb}:${mission}`);
    if (!offer) return null;
    const choose = () => (verb === "guess" ? table.propose(offer) : table.act(offer.action));
    return (
      <>
        {verb === "guess" && (
          <p class={css.stakes}>
            <Icon name="warning" /> {tr("A wrong guess loses the game.")}
          </p>
        )}
        <Button icon="tick" look="primary" data-action={offer.action} onClick={choose}>
          {offer.label}
        </Button>
      </>
    );
  };
  return (
    <section class={css.stage} aria-label={tr("The ten villains")}>
      <Gallery table={table} action={button} />
    </section>
  );
}

/** The villain who is about to be named, the card to be played, or the Minion to be let go. */
export function Proposed({ offer, view, art }: Props & { offer: Offer }) {
  const [verb, subject] = offer.action.split(":");
  const pictures: Record<string, string> = { guess: `villain-${subject}`, card: `card-${subject}` };
  const picture = pictures[verb ?? ""] ?? `${view.mover}-laden`;
  return <img class={css.proposed} src={art(picture)} alt="" />;
}
