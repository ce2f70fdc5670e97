/** The two decisions that take the board's place: whom to accuse, and whether to escape. */

import { tr } from "../../i18n/translate";
import type { Offer } from "../../protocol";
import { Avatar } from "../../ui/Avatar";
import { buttonClass } from "../../ui/Button";
import { ClueCard } from "./Clues";
import { seatName } from "./lookup";
import { SolutionKey } from "./SolutionKey";
import * as css from "./Stage.module.css";
import type { Props } from "./types";

export function isStaged({ action }: Offer): boolean {
  return /^(accuse|escape|surrender)\b/.test(action);
}

export function Stage(table: Props) {
  return table.view.phase === "caught" ? <Caught {...table} /> : <Accuse {...table} />;
}

function Accuse(table: Props) {
  return (
    <section class={css.accuse} aria-label={tr("Whom do you accuse?")}>
      <div class={css.key}>
        <SolutionKey table={table} use="accuse" />
      </div>
      <p>
        {tr("A false accusation costs {turns, plural, one {# turn} other {# turns}}.", {
          turns: table.catalogue.lost_turns,
        })}
      </p>
    </section>
  );
}

/** The suspect who is about to be accused. */
export function Proposed({ offer, art }: Props & { offer: Offer }) {
  return <img class={css.accused} src={art(offer.action.replace("accuse:", "suspect-"))} alt="" />;
}

function Caught(table: Props) {
  const { view, frame, details, player, offers, act, art } = table;
  const seat = player ?? -1;
  const [card, carried] = [frame.seats[seat], view.players[seat]?.carries ?? []];
  const fresh = details.clues_at_stake;
  return (
    <section class={css.caught}>
      <h2>
        {card && <Avatar card={card} seat={seat} />}
        {tr("{name}, your henchman is caught!", { name: seatName(table, seat) })}
      </h2>
      <div class={css.ways}>
        {offers.map(({ action, label }) => (
          <button key={action} type="button" data-action={action} onClick={() => act(action)}>
            <span class={css.cards}>
              {action === "escape" ? (
                <img src={art("card-escape")} alt="" />
              ) : (
                carried.map((trait) => <ClueCard key={trait} table={table} trait={trait} />)
              )}
            </span>
            <span class={buttonClass(action === "escape" ? "primary" : undefined)}>{label}</span>
          </button>
        ))}
      </div>
      <p>
        {fresh > 0
          ? tr("Your captor would see {fresh, plural, one {# new clue} other {# new clues}}.", {
              fresh,
            })
          : tr("Your captor would learn nothing new.")}
      </p>
    </section>
  );
}
