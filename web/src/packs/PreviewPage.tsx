/** What was read from a file. Nothing is stored until it is saved. */

import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { counted } from "../app/words";
import type { Columns, Problem, Question, Reading } from "../protocol";
import { Button } from "../ui/Button";
import { submitting, TextField } from "../ui/fields";
import { attempt } from "../ui/Toast";
import { TopBar } from "../ui/TopBar";
import { packs } from "./api";
import { ColumnsCard } from "./ColumnsCard";
import type { Brought } from "./Importer";
import { Paged } from "./Paged";
import { BLANK, QuestionForm } from "./QuestionForm";
import { Questions } from "./Questions";
import { TITLE_LENGTH } from "./shelf";

export function PreviewPage({ brought, onCancel }: { brought: Brought; onCancel: () => void }) {
  const [reading, setReading] = useState(brought.reading);
  const [touched, setTouched] = useState(false);
  const [title, setTitle] = useState(brought.title.slice(0, TITLE_LENGTH));
  const [busy, setBusy] = useState(false);
  const { questions, problems, preview } = reading;
  const amend = (changes: Partial<Reading>) => {
    setTouched(true);
    setReading((now) => ({ ...now, ...changes }));
  };
  const change = async (old: Question | null, draft: Question | null) => {
    const fresh = draft ? [await packs.check(draft)] : [];
    const others = questions.flatMap((question) => (question === old ? fresh : question));
    amend({ questions: old ? others : [...fresh, ...questions] });
  };
  const settle = (problem: Problem) => amend({ problems: problems.filter((p) => p !== problem) });
  const reread = async (columns: Columns) => {
    setReading(await packs.read(brought.file, columns));
    setTouched(false);
  };
  const save = async () => {
    setBusy(true);
    const saving = packs.save({ title, questions });
    await attempt(saving.then(({ token }) => navigate(`pack#token=${token}`)));
    setBusy(false);
  };
  const leftOut = problems.filter((problem) => !problem.kept).length;
  return (
    <div class="desk">
      <TopBar title="Check your questions">
        <Button look="quiet" onClick={onCancel}>
          Cancel
        </Button>
      </TopBar>
      <main class="narrow">
        <form class="card stack" onSubmit={submitting(save)}>
          <p class="eyebrow">Read as {reading.format}</p>
          <h2 aria-live="polite">
            {counted(questions.length, "question")} ready
            {leftOut > 0 && `, ${leftOut.toLocaleString("en-GB")} left out`}
          </h2>
          <div class="row joined">
            <TextField
              label="Title"
              value={title}
              onInput={setTitle}
              maxLength={TITLE_LENGTH}
              required
            />
            <Button type="submit" look="primary" disabled={busy || questions.length === 0}>
              Save the pack
            </Button>
          </div>
        </form>
        {preview && (
          <ColumnsCard
            preview={preview}
            wanted={questions.length === 0}
            touched={touched}
            onColumns={reread}
          />
        )}
        {problems.length > 0 && (
          <Problems problems={problems} onMended={(q) => change(null, q)} onSettled={settle} />
        )}
        <Questions questions={questions} onChange={change} />
      </main>
    </div>
  );
}

interface ProblemsProps {
  problems: Problem[];
  onMended: (question: Question) => Promise<void>;
  onSettled: (problem: Problem) => void;
}

function Problems({ problems, onMended, onSettled }: ProblemsProps) {
  const [mending, setMending] = useState<Problem | null>(null);
  return (
    <section class="card stack problems">
      <h2>{counted(problems.length, "problem")}</h2>
      <Paged items={problems} name="problems" size={10}>
        {(problem) => (
          <>
            <div>
              <strong class="where">{problem.where}</strong>
              <span class="tag">{problem.kept ? "Kept" : "Left out"}</span>
              <p>{problem.message}</p>
              {problem.draft?.text && <small class="clipped">{problem.draft.text}</small>}
            </div>
            {problem.draft && !problem.kept && (
              <Button aria-label={`Mend ${problem.where}`} onClick={() => setMending(problem)}>
                Mend
              </Button>
            )}
            <Button
              look="quiet"
              aria-label={`${problem.kept ? "Dismiss" : "Drop"} ${problem.where}`}
              onClick={() => onSettled(problem)}
            >
              {problem.kept ? "Dismiss" : "Drop"}
            </Button>
          </>
        )}
      </Paged>
      {mending && (
        <QuestionForm
          title={`Mend ${mending.where}`}
          note={mending.message}
          question={mending.draft ?? BLANK}
          onSave={(question) => onMended(question).then(() => onSettled(mending))}
          onClose={() => setMending(null)}
        />
      )}
    </section>
  );
}
