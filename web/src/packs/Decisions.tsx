/** What the file could not settle: the reading that was chosen, and the others a tap away. */

import { useId, useState } from "preact/hooks";
import { tr } from "../i18n/translate";
import type { Decision } from "../protocol";
import { classes } from "../styles/classes";
import { Button } from "../ui/Button";
import { Tag } from "../ui/Tag";
import * as css from "./Decisions.module.css";

/** How many of a long list, such as that of encodings, show at first. */
const FEW = 4;

interface Props {
  decisions: Decision[];
  onChoose: (name: string, value: string) => void;
}

export function Decisions({ decisions, onChoose }: Props) {
  return (
    <section class="card stack">
      <h2>{tr("How it was read")}</h2>
      {decisions.map((decision) => (
        <Alternatives
          key={decision.name}
          decision={decision}
          onChoose={(value) => onChoose(decision.name, value)}
        />
      ))}
    </section>
  );
}

function Alternatives(props: { decision: Decision; onChoose: (value: string) => void }) {
  const { where, question, options, chosen, note } = props.decision;
  const [whole, setWhole] = useState(options.findIndex(({ value }) => value === chosen) >= FEW);
  const group = useId();
  return (
    <fieldset class={css.decision}>
      <legend>{question}</legend>
      <p class={css.about}>
        <small class={css.where}>{where}</small>
        <Tag class={classes(css.guess, !note && css.settled)}>{tr("A guess")}</Tag>
      </p>
      <div class={css.options}>
        {options.slice(0, whole ? undefined : FEW).map(({ value, label, example }) => (
          <label key={value} class={css.option}>
            <input
              type="radio"
              name={group}
              checked={value === chosen}
              onChange={() => props.onChoose(value)}
            />
            <span>
              <strong>{label}</strong>
              {example && <small dir="auto">{example}</small>}
            </span>
          </label>
        ))}
      </div>
      {options.length > FEW && (
        <Button look="quiet" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? tr("Show fewer") : tr("Show all {count, number}", { count: options.length })}
        </Button>
      )}
    </fieldset>
  );
}
