import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { tidyCode } from "../net/api";
import { Button } from "../ui/Button";
import { submitting, TextField } from "../ui/fields";

export function CodeBox() {
  const [typed, setTyped] = useState("");
  const go = () => navigate(`t/${encodeURIComponent(tidyCode(typed))}`);
  return (
    <form class="code-box row joined" onSubmit={submitting(go)}>
      <TextField
        label="Have a table code?"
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
