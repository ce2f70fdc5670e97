import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { Button } from "../ui/Button";
import { submitting, TextField } from "../ui/fields";
import { toast } from "../ui/Toast";
import { destinationOf } from "./destination";

export function CodeBox() {
  const [typed, setTyped] = useState("");
  const go = () => {
    const destination = destinationOf(typed);
    if (destination) navigate(destination);
    else toast("That is neither a code nor a link to a table or class.");
  };
  return (
    <form class="code-box row joined" onSubmit={submitting(go)}>
      <TextField
        label="Have a code?"
        value={typed}
        onInput={setTyped}
        autocapitalize="characters"
        spellcheck={false}
        required
      />
      <Button type="submit">Join</Button>
    </form>
  );
}
