import { tr } from "../i18n/translate";
import { address } from "../net/api";
import type { GameInfo } from "../protocol";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import * as css from "./Pinboard.module.css";
import { PrintButton } from "./PrintButton";

interface Props {
  games: GameInfo[];
  onChoose: (game: GameInfo) => void;
}

/** Green baize in a wooden frame, with the cases pinned to it and joined by red string. */
export function Pinboard({ games, onChoose }: Props) {
  return (
    <section class={css.board} aria-labelledby="cases">
      <h2 id="cases" class={css.heading}>
        {tr("Choose a case")}
      </h2>
      <ul class={css.covers}>
        {games.map((game) => (
          <Cover key={game.name} game={game} onChoose={() => onChoose(game)} />
        ))}
      </ul>
    </section>
  );
}

function Cover({ game, onChoose }: { game: GameInfo; onChoose: () => void }) {
  return (
    <li class={css.cover} data-part="cover">
      <img src={address.art(game.name, game.content, "cover")} alt="" width={480} height={300} />
      <h3 class={css.title}>{game.title}</h3>
      <p class={css.blurb}>{game.blurb}</p>
      <div class="row">
        <span class={css.players}>
          <Icon name="people" />{" "}
          {tr("{least} to {most} players", { least: game.least, most: game.most })}
        </span>
        <div class={css.print}>
          <PrintButton game={game} />
        </div>
        <Button
          icon="play"
          look="primary"
          class={css.play}
          aria-label={tr("Play {game}", { game: game.title })}
          onClick={onChoose}
        >
          {tr("Play")}
        </Button>
      </div>
    </li>
  );
}
