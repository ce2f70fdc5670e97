import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Setting } from "../ui/forms/fields";
import { MenuList } from "../ui/MenuList";
import { chooseLanguage } from "./loading";
import { language, tr } from "./translate";

/** A globe, which needs no reading. A double tap would shut the browser's own list again. */
export function LanguageButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="globe" look="quiet" label={tr("Language")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={tr("Language")} onClose={() => setOpen(false)}>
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
        </Dialog>
      )}
    </>
  );
}

/** The same as a row of settings. */
export function LanguageChoice() {
  return (
    <Setting label={tr("Language")}>
      {({ id }) => (
        <select
          id={id}
          data-part="language"
          value={language.code}
          onChange={(event) => chooseLanguage(event.currentTarget.value)}
        >
          {Object.entries(language.offered).map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Setting>
  );
}
