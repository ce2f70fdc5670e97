import { nameOf } from "../../app/words";
import { tr } from "../../i18n/translate";
import * as css from "./Hand.module.css";
import { raisedCard, type SeatProps, usesOf } from "./lookup";
import type { Props } from "./types";

/** A place for each Lucky Break card that a seat may hold. Only its owner sees their faces. */
export function Hand({ table, seat }: SeatProps) {
  const { frame, view, catalogue, covered, uncover, art } = table;
  const inPlace = (place: number) => {
    const card = view.seat === seat && view.hand[place];
    if (card) return <Held table={table} card={card} />;
    if (place >= (view.hand_sizes[seat] ?? 0)) return <span class={css.empty} />;
    const back = <img class={css.back} src={art("lucky-back")} alt="" />;
    if (!covered.includes(seat)) return back;
    return (
      <button
        type="button"
        aria-label={tr("Show {name}’s cards", { name: nameOf(frame, seat) })}
        data-uncover={seat}
        onClick={() => uncover(seat)}
      >
        {back}
      </button>
    );
  };
  return (
    <div class={css.hand}>
      {Array.from({ length: catalogue.hand_limit }, (_, place) => inPlace(place))}
    </div>
  );
}

/** A tap raises a card that can be played, and tells of one that cannot. */
function Held({ table, card }: { table: Props; card: string }) {
  const { catalogue, details, art, pick, openGroup, openDetails } = table;
  const [use] = usesOf(table, card);
  const { name = "", text = "" } = catalogue.cards[card] ?? {};
  const drawback = use && details.catches[card];
  const isRaised = raisedCard(table) === card;
  const obstacle = details.obstacles[card];
  const raise = () => {
    if (!use) openDetails();
    else if (use.group) openGroup(isRaised ? null : use.group);
    else pick(use);
  };
  return (
    <button
      type="button"
      class={css.card}
      aria-label={
        use
          ? tr("Play {card}: {effect}", { card: name, effect: text })
          : tr("{card}: {effect}", { card: name, effect: text })
      }
      aria-pressed={use && isRaised}
      data-meaning={`${card} ${isRaised}`}
      data-action={use?.group ? undefined : use?.action}
      data-group={use?.group ?? undefined}
      aria-description={obstacle}
      data-catch={obstacle ? "later" : drawback}
      onClick={raise}
    >
      <img src={art(`card-${card}`)} alt="" />
      <img src={art(`effect-${card}`)} alt="" />
      {drawback && <img class={css.catch} src={art(`catch-${drawback}`)} alt="" />}
      {obstacle && <img class={css.catch} src={art("later")} alt="" />}
    </button>
  );
}
