/** Puts a private link in its owner's hands, since a browser may clear what it has stored. */

import { useStore } from "../app/store";
import { tr } from "../i18n/translate";
import { saveFile } from "../net/api";
import type { Shelf } from "../packs/shelf";
import { classes } from "../styles/classes";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { CopyLink } from "../ui/forms/CopyLink";
import type { IconName } from "../ui/Icon";
import * as css from "./KeepLink.module.css";

interface Props {
  /** Of the dialog that offers the link. */
  title: string;
  /** What the page says until the link is taken. */
  reminder: string;
  /** Why to keep it, for someone who has heard the usual reason a moment ago. */
  reason?: string;
  shelf: Shelf;
  id: string;
  link: string;
  /** What most people do next, in the same tap that saves the link. */
  next: { icon: IconName; label: string; proceed: () => void };
}

export function KeepLink({ title, reminder, reason, shelf, id, link, next }: Props) {
  const kept = useStore(shelf)[id];
  if (!kept || kept.link === "taken") return null;
  const taken = () => shelf.mark(id, "taken");
  const putOff = () => shelf.mark(id, undefined);
  const save = () => {
    saveLink(link, kept.title);
    taken();
  };
  const saveAndGoOn = () => {
    save();
    next.proceed();
  };
  return (
    <>
      <section class={classes("card stack", css.reminder, kept.link === "offered" && css.waiting)}>
        <p>{reminder}</p>
        <Button icon="link" onClick={() => shelf.mark(id, "offered")}>
          {tr("Keep your link")}
        </Button>
      </section>
      {kept.link === "offered" && (
        <Dialog title={title} onClose={putOff}>
          <div class="stack">
            <p>
              {reason ??
                tr(
                  "There is no account, so this link is your only key, and a browser may forget it after a week. Put it somewhere safe, away from pupils.",
                )}
            </p>
            <Button icon={next.icon} look="primary" onClick={saveAndGoOn}>
              {next.label}
            </Button>
            <Button icon="download" onClick={save}>
              {tr("Save it as a file")}
            </Button>
            <CopyLink label={tr("Your link")} link={link} onCopied={taken} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Downloads a small page that holds the link, which opens on any system. */
function saveLink(link: string, title: string): void {
  const page = document.implementation.createHTMLDocument(title);
  const anchor = Object.assign(page.createElement("a"), { href: link });
  anchor.append(tr("Open “{title}” in Caseboard", { title }));
  page.body.append(anchor);
  const html = `<!doctype html><meta charset="utf-8">${page.documentElement.outerHTML}`;
  saveFile(
    new Blob([html], { type: "text/html" }),
    `${tr("{title} private link", { title })}.html`,
  );
}
