import type { ComponentChildren } from "preact";
import { useSite } from "../../app/site";
import { svgAddress } from "../../app/svg";
import { nameOf } from "../../app/words";
import { tr, trc } from "../../i18n/translate";
import type { Offer, QuestionCard } from "../../protocol";
import { classes } from "../../styles/classes";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { submitting, TextField } from "../../ui/forms/fields";
import { Icon } from "../../ui/Icon";
import type { Table } from "../context";
import { useDraft } from "../drafts";
import { Photo } from "./Photo";
import * as css from "./Question.module.css";

const TYPED = "answer:open";
const LONGEST_ANSWER = 300;

export const isAboutQuestion = ({ action }: Offer) => /^(answer|choice|judge|appeal):/.test(action);

interface Props {
  table: Table;
  card: QuestionCard;
  offers: Offer[];
  act(action: string, answer?: string): void;
  /** Takes the place of whose question it is. */
  purpose?: string;
  above?: ComponentChildren;
  children?: ComponentChildren;
}

export function Question({ table, card, offers, act, purpose, above, children }: Props) {
  const { display, game } = table;
  const { picture, choices = [], answer, typed, topic } = card;
  // A question may describe its own picture.
  const alt = picture && !card.text.includes(picture.description) ? picture.description : "";
  // On a shared device the card keeps its name, since everyone reads it.
  const own = card.seat === display.frame.seat;
  const name = nameOf(display.frame, card.seat);
  const asked = own && game.covered.length === 0 ? undefined : display.frame.seats[card.seat];
  const colour = useSite().colours[asked?.colour ?? ""];
  // While an answer is with a judge, it is neither right nor wrong.
  const isMissed = card.stage === "missed";
  const offered = (action: string) => offers.some((offer) => offer.action === action);
  const others = offers.filter(
    (offer) =>
      isAboutQuestion(offer) && offer.action !== TYPED && !offer.action.startsWith("choice:"),
  );
  return (
    <section
      class={classes("card", css.question, asked && css.named)}
      style={{ "--asked": colour }}
      data-part="question"
      aria-label={tr("Question")}
    >
      {above}
      <p class={classes("eyebrow", asked && css.whose)}>
        {asked && <Avatar card={asked} seat={card.seat} />}
        {purpose ?? (own ? tr("Your question") : tr("{name}’s question", { name }))}
        {topic && ` · ${topic}`}
      </p>
      <h2>{card.text}</h2>
      {picture && <img class={css.picture} src={svgAddress(picture.svg)} alt={alt} />}
      {alt && game.described && <p aria-hidden="true">{alt}</p>}
      {card.image && (
        <Photo key={card.image.source} image={card.image} described={game.described} />
      )}
      {offered(TYPED) && <AnswerBox {...{ table, card, act }} />}
      {choices.length > 0 && (
        <div class={css.choices} data-part="choices">
          {choices.map((choice, index) => (
            <Button
              key={index}
              class={css.choice}
              data-action={`choice:${index}`}
              disabled={!offered(`choice:${index}`)}
              onClick={() => act(`choice:${index}`)}
            >
              <span class={css.letter}>{String.fromCharCode(65 + index)}</span> {choice}
            </Button>
          ))}
        </div>
      )}
      {answer && (
        <dl class={css.answers} data-part="answers">
          {typed && (
            <div class={classes(isMissed && css.wrong)} data-missed={isMissed}>
              <dt>{own ? tr("You said") : tr("{name} said", { name })}</dt>
              <dd>
                {isMissed && <Icon name="close" />} {typed}
              </dd>
            </div>
          )}
          <div class={css.right}>
            <dt>{tr("The answer")}</dt>
            <dd>
              <Icon name="tick" /> {answer}
            </dd>
          </div>
        </dl>
      )}
      {others.length > 0 || offered(TYPED) ? (
        <div class="row">
          {others.map(({ action, label }, index) => (
            <Button
              key={action}
              look={answer && index === 0 ? "primary" : undefined}
              data-action={action}
              onClick={() => act(action)}
            >
              {label}
            </Button>
          ))}
          {offered(TYPED) && (
            <Button look="quiet" data-action={TYPED} onClick={() => act(TYPED)}>
              {tr("I don’t know")}
            </Button>
          )}
        </div>
      ) : null}
      {children}
    </section>
  );
}

function AnswerBox({ table: { display }, card, act }: Pick<Props, "table" | "card" | "act">) {
  const { table, view } = display.frame;
  // A private question outlasts rounds, and one for practice may be put aside and come back.
  const asking = card.step ?? view?.round;
  const key = [table.code, "answer", card.seat, asking, card.text, card.image?.source].join("/");
  const [text, setText] = useDraft(key, "");
  return (
    <form class="row joined" onSubmit={submitting(() => text.trim() && act(TYPED, text))}>
      <TextField
        label={tr("Your answer")}
        value={text}
        onInput={setText}
        maxLength={LONGEST_ANSWER}
        spellcheck={false}
        required
      />
      <Button type="submit" look="primary">
        {trc("verb", "Answer")}
      </Button>
    </form>
  );
}
