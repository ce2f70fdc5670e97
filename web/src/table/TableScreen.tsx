/** A game's table, which fills the window. With no controls, it is a picture that needs no socket. */

import { useState } from "preact/hooks";
import { useGameInfo } from "../app/site";
import { Board } from "../board/Board";
import { useBoardView } from "../board/useBoardView";
import { ZoomButton } from "../board/ZoomButton";
import { tr } from "../i18n/translate";
import { classes } from "../styles/classes";
import { Dialog } from "../ui/Dialog";
import { Announcer } from "./Announcer";
import { Pointing } from "./chat/Chat";
import { Conversation, ConversationButton } from "./chat/Conversation";
import { useChat } from "./chat/useChat";
import type { ScreenProps } from "./context";
import { useTurnFocus } from "./focus";
import { Dock } from "./now/Dock";
import { Now } from "./now/Now";
import { Notices } from "./overlays/Notices";
import { KeptNotice, useOwnQuestion } from "./overlays/OwnQuestion";
import { useOverlay } from "./overlays/overlay";
import { Proposal } from "./overlays/Proposal";
import { Verdict } from "./overlays/Verdict";
import { Players } from "./Players";
import { LessonClock, Round } from "./Round";
import { CoverAndGoOn } from "./secrets/SecretsSwitch";
import * as css from "./TableScreen.module.css";
import { tapSpace } from "./tap";
import { useWhileNew } from "./time";
import { useTable } from "./useTable";

/** A board that is wider than this for its height has no room for a column at its side. */
const WIDE_BOARD = 1.45;
const POINTER_SECONDS = 8;

export function TableScreen(props: ScreenProps) {
  const { display, kit, controls, screen = "table" } = props;
  const { frame } = display;
  const { Instrument, Details, BoardMarks, News } = kit.module;
  const info = useGameInfo(frame.table.game);
  const table = useTable(props);
  const { game, choice, offers } = table;
  const overlay = useOverlay(table);
  const own = useOwnQuestion(table);
  const chat = useChat(table);
  const view = useBoardView(
    kit.layout,
    frame,
    !controls || (frame.seat === null && !controls.secrets),
  );
  const { camera, elements } = view;
  const pointer = useWhileNew(
    display.log.findLast(({ line }) => line.kind === "chat" && line.data.space),
    POINTER_SECONDS,
  );
  const [isTalking, setTalking] = useState(false);
  useTurnFocus(table);

  const isCovered = overlay.covers && !chat.isPointing;
  // A controller leaves the board to the TV, until there is a space to choose on it.
  const isBoardless = screen === "controller" && choice.targets.length === 0 && !chat.isPointing;
  const isWide = kit.layout.width > WIDE_BOARD * kit.layout.height;
  return (
    <main
      class={classes(
        css.table,
        isWide && css.wideBoard,
        isBoardless && !isCovered && css.boardless,
      )}
      data-screen={screen}
      data-step={frame.step}
      data-status={frame.status}
      data-seat={frame.seat}
      data-player={game.player}
      data-waiting-for={frame.waiting_for}
      data-phase={frame.view?.phase}
      data-deciding={offers.length > 0 && !controls?.sending && !choice.moving && !display.scene}
    >
      <h1 class="unseen">{info.title}</h1>
      <div class={css.top} data-part="top-bar">
        <Players table={table} />
        <div class={css.tools}>
          {frame.lesson ? (
            <LessonClock time={frame.lesson} at={display.at} />
          ) : (
            <Round frame={frame} info={info} />
          )}
          <ConversationButton table={table} isOpen={isTalking} onToggle={setTalking} />
          {props.tools}
        </div>
      </div>
      <div class={css.now}>
        {props.now ?? (
          <Now table={table} tips={info.tips}>
            <CoverAndGoOn table={table} />
            {camera && elements && !isCovered && !isBoardless && screen !== "tv" && (
              <ZoomButton {...{ kit, display, camera, elements }} />
            )}
            <Dock table={table} overlay={{ ...overlay, toggle: own.toggle ?? overlay.toggle }} />
          </Now>
        )}
      </div>
      <div class={css.board}>
        <Board
          {...{ kit, display, choice, view, pointer }}
          covered={isCovered || isBoardless}
          signs={chat.isPointing ? [] : (kit.module.signs?.(game) ?? [])}
          onTap={(space) => (chat.isPointing ? chat.pointAt(space) : tapSpace(table, space))}
        >
          {BoardMarks && <BoardMarks {...game} />}
        </Board>
      </div>
      <div class={overlay.isWhole ? css.overAll : css.overBoard}>
        {chat.isPointing ? null : overlay.content}
      </div>
      <div class={css.overBoard}>{chat.isPointing ? null : own.content}</div>
      <section
        class={css.instrument}
        aria-label={tr("Cards and clues")}
        data-part="instrument"
        data-decision={choice.decision}
        inert={overlay.isWhole}
      >
        {props.instrument ?? <Instrument key={frame.seat} {...game} />}
      </section>
      <div class={css.notices}>
        <Notices table={table} />
        <div hidden={isCovered}>{News && <News {...game} />}</div>
        {chat.isPointing && <Pointing table={table} chat={chat} />}
        <Verdict display={display} />
        <KeptNotice table={table} />
      </div>
      <div class={css.drawer} hidden={!isTalking || chat.isPointing}>
        <Conversation table={table} chat={chat} onClose={() => setTalking(false)} />
      </div>
      {Details && table.areDetailsOpen && (
        <Dialog title={Details.title} wide onClose={table.closeDetails}>
          <Details.Body key={frame.seat} {...game} />
        </Dialog>
      )}
      <Proposal table={table} />
      <Announcer table={table} />
    </main>
  );
}
