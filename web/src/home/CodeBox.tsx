import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { tidyCode } from "../net/api";
import { Button } from "../ui/Button";
import { submitting, TextField } from "../ui/fields";

/** One longer than a table's. */
const CLASS_CODE_LENGTH = 7;

export function CodeBox() {
  const [typed, setTyped] = useState("");
  const code = tidyCode(typed);
  const go = () =>
    navigate(`${code.length === CLASS_CODE_LENGTH ? "c" : "t"}/${encodeURIComponent(code)}`);
  return (
    <form class="code-box row joined" onSubmit={submitting(go)}>
      <TextField
        label="Have a code?"
        value={typed}
        onInput={setTyped}
        autocapitalize="characters"
        spellcheck={false}
        maxLength={20}
        pattern=".*\w.*"
        required
      />
      <Button type="submit">Join</Button>
    </form>
  );
}
