import { useMemo, useState } from "preact/hooks";
import type { Question } from "../protocol";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Paged } from "./Paged";
import { BLANK, QuestionForm } from "./QuestionForm";

interface Props {
  questions: Question[];
  /** With no old one it adds, and with no new one it drops. It rejects with the reason. */
  onChange: (old: Question | null, fresh: Question | null) => Promise<void>;
}

export function Questions({ questions, onChange }: Props) {
  const [sought, setSought] = useState("");
  const [editing, setEditing] = useState<Question | null>(null);
  const words = useMemo(
    () => questions.map((q) => `${q.text}\n${q.answer}\n${q.topic ?? ""}`.toLowerCase()),
    [questions],
  );
  const needle = sought.trim().toLowerCase();
  const found = questions.filter((_, at) => words[at]?.includes(needle));
  // One that another tab has changed meanwhile is no longer listed, and is saved as a new one.
  const old = editing && questions.includes(editing) ? editing : null;
  return (
    <section class="card stack questions">
      <div class="row heading">
        <h2>Questions</h2>
        <input
          type="search"
          aria-label="Search the questions"
          placeholder="Search"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
        <Button icon="plus" aria-label="Add a question" onClick={() => setEditing(BLANK)}>
          Add
        </Button>
      </div>
      {found.length === 0 && <p class="soft">No questions {needle ? "match" : "yet"}.</p>}
      <Paged key={needle} items={found} name="questions">
        {(question) => (
          <>
            <Summary question={question} />
            <Button
              icon="pencil"
              look="quiet"
              label={`Edit: ${question.text.slice(0, 80)}`}
              onClick={() => setEditing(question)}
            />
          </>
        )}
      </Paged>
      {editing && (
        <QuestionForm
          title={old ? "Edit the question" : "Add a question"}
          question={editing}
          onSave={(fresh) => onChange(old, fresh)}
          onDrop={old ? () => onChange(old, null) : undefined}
          onClose={() => setEditing(null)}
        />
      )}
    </section>
  );
}

function Summary({ question }: { question: Question }) {
  const { text, answer, aliases = [], wrong = [], topic, choices_only } = question;
  return (
    <div>
      <p>
        <span dir="auto">{text}</span>
        {topic && <span class="tag">{topic}</span>}
        {choices_only && <span class="tag">Choices only</span>}
      </p>
      <p class="answer-line">
        <strong>
          <Icon name="tick" /> <span class="unseen">Right: </span>
          {[answer, ...aliases].join(" / ")}
        </strong>
        {wrong.length > 0 && (
          <span class="soft">
            <span class="unseen">Wrong: </span>
            {wrong.join(" · ")}
          </span>
        )}
      </p>
    </div>
  );
}
