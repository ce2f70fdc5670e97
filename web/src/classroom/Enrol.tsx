/** Where a pupil who has the class's code gives a name, and is shown to a table. */

import "../room/room.css";
import type { PageProps } from "../app/App";
import { Link, navigate } from "../app/router";
import { useGameInfo } from "../app/site";
import { useLoaded } from "../app/useLoaded";
import { useTitle } from "../device/attention";
import { holdsAny, keep, keysOf } from "../device/keys";
import { preferences } from "../device/preferences";
import { Saved } from "../device/storage";
import { CodeBox } from "../home/CodeBox";
import { address, type Refusal, tidyCode } from "../net/api";
import type { ClassInfo } from "../protocol";
import { NameForm } from "../ui/NameForm";
import { Notice, Waiting } from "../ui/Notice";
import { attempt, toast } from "../ui/Toast";
import { classes } from "./api";

/** A pupil who scans the code again wants their seat back, not a second one. */
const last = new Saved("enrolled", { code: "", table: "", name: "" });

export default function Enrol({ parts: [typed = ""] }: PageProps) {
  const code = tidyCode(decodeURIComponent(typed));
  const { value: info, error } = useLoaded(() => classes.info(code), [code]);
  if ((error as Refusal | undefined)?.code === "no_table") {
    return (
      <Notice title="No such class">
        <p>{error?.message}</p>
        <CodeBox />
      </Notice>
    );
  }
  return info ? <Welcome info={info} /> : <Waiting error={error} text="Finding the class…" />;
}

function Welcome({ info }: { info: ClassInfo }) {
  const game = useGameInfo(info.game);
  const { code, table, name } = last.value;
  const seated = code === info.code && holdsAny(keysOf(table));
  const join = async (name: string) => {
    const { table, token, late } = await classes.join(info.code, name);
    preferences.update({ name });
    keep(table, { seats: [token], host: null });
    last.update({ code: info.code, table, name });
    navigate(`t/${table}`, { replace: true });
    if (late) toast("The others have begun. Your teacher can see you, and will start your table.");
  };
  useTitle("Join", info.title);
  return (
    <main class="centred">
      <div class="card stack join">
        <img src={address.art(game.name, game.content, "cover")} alt="" width={480} height={300} />
        <h1>{info.title}</h1>
        <p class="soft">{info.over ? "This class is over." : game.title}</p>
        {seated && (
          <Link to={`t/${table}`} class="button primary">
            Back to your table, {name}
          </Link>
        )}
        {!info.over && (
          <NameForm
            label={seated ? "Someone else? Your name" : "Your name"}
            verb="Join"
            initial={seated ? "" : preferences.value.name}
            onName={(name) => attempt(join(name))}
          />
        )}
      </div>
    </main>
  );
}
