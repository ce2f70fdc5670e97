/** A finished game's two pages: the debrief and the replay. */

import "./casefile.css";
import type { PageProps } from "../app/App";
import { Link } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { useKit } from "../games/kit";
import { Refusal, tidyCode } from "../net/api";
import type { CaseFile } from "../protocol";
import { Notice, Waiting } from "../ui/Notice";
import { cases } from "./api";
import { Debrief } from "./Debrief";
import { Replay } from "./Replay";

export default function CaseFilePage({ parts: [typed = "", page] }: PageProps) {
  const code = tidyCode(decodeURIComponent(typed));
  const { value: file, error } = useLoaded(() => cases.file(code), [code]);
  if (error instanceof Refusal && error.code === "not_over") {
    return (
      <Notice title="This case is still open">
        <p>
          The case file tells every secret, so it waits until the game is over.{" "}
          <Link to={`t/${code}`}>Go to the table.</Link>
        </p>
      </Notice>
    );
  }
  if (!file) return <Waiting error={error} />;
  return <Opened file={file} Page={page === "replay" ? Replay : Debrief} />;
}

function Opened({ file, Page }: { file: CaseFile; Page: typeof Replay }) {
  const { game, content } = file.ending.table;
  const { value: kit, error } = useKit(game, content);
  return kit ? <Page file={file} kit={kit} /> : <Waiting error={error} />;
}
