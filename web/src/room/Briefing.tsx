import { isFlagged } from "../app/router";
import { useGameInfo } from "../app/site";
import { useStore } from "../app/store";
import { preferences } from "../device/preferences";
import type { Kit } from "../games/kit";
import type { Frame } from "../protocol";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Aim } from "../ui/Rules";

/** The aim of the game, told once to a player who came with no lobby to read it in. */
export function Briefing({ frame, kit }: { frame: Frame; kit: Kit }) {
  const info = useGameInfo(frame.table.game);
  const { tips, tipsSeen } = useStore(preferences);
  const id = `${info.name}/briefing`;
  if (!isFlagged("briefing") || !tips || tipsSeen.includes(id)) return null;
  const close = () => preferences.update({ tipsSeen: [...tipsSeen, id] });
  return (
    <Dialog title={info.title} onClose={close}>
      <img class="briefing" src={kit.art("cover")} alt="" width={480} height={300} />
      <Aim info={info} />
      <p class="soft">Tips will guide you as you go. If you are stuck, press Hint.</p>
      <Button icon="play" look="primary" onClick={close}>
        Let’s play
      </Button>
    </Dialog>
  );
}
