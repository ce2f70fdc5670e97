import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { MenuList } from "../ui/MenuList";
import { chooseLanguage } from "./loading";
import { language, tr } from "./translate";

/** A globe, which needs no reading. */
export function LanguageButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="globe" look="quiet" label={tr("Language")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={tr("Language")} onClose={() => setOpen(false)}>
          <Languages />
        </Dialog>
      )}
    </>
  );
}

/** They are buttons, since a double tap would shut the browser's own list again. */
export function Languages() {
  return (
    <MenuList>
      {Object.entries(language.offered).map(([code, name]) => (
        <Button
          key={code}
          look="chip"
          lang={code}
          data-part="language"
          aria-pressed={code === language.code}
          onClick={() => chooseLanguage(code)}
        >
          {name}
        </Button>
      ))}
    </MenuList>
  );
}
