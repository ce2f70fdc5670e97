/** A teacher's way in: bring questions, open a class, or go back to either. */

import "./packs.css";
import { useState } from "preact/hooks";
import { Link } from "../app/router";
import { useStore } from "../app/store";
import { NewClassButton } from "../classroom/NewClass";
import { useTitle } from "../device/attention";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { TopBar } from "../ui/TopBar";
import { type Brought, Importer } from "./Importer";
import { PreviewPage } from "./PreviewPage";
import { classShelf, type Kept, packShelf, type Shelf } from "./shelf";

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric" });

export default function Teach() {
  const [brought, setBrought] = useState<Brought | null>(null);
  useTitle("For teachers");
  if (brought) return <PreviewPage brought={brought} onCancel={() => setBrought(null)} />;
  return (
    <div class="desk">
      <TopBar title="For teachers" />
      <main class="two-sides">
        <section class="card stack">
          <h2>Bring your own questions</h2>
          <p class="soft">
            Use the file that you already have. You see what was read before anything is saved.
          </p>
          <Importer onRead={setBrought} />
        </section>
        <div class="stack">
          <section class="card stack">
            <h2>Your classes</h2>
            <Listing
              shelf={classShelf}
              page={(code) => `c/${code}/teacher`}
              empty="One code seats a whole class at several tables. You follow them all on one page, and get a report of what they knew."
            />
            <NewClassButton />
          </section>
          <section class="card stack">
            <h2>Your packs</h2>
            <Listing
              shelf={packShelf}
              page={(token) => `pack#token=${token}`}
              empty="The questions that you save on this device are listed here."
            />
          </section>
        </div>
      </main>
    </div>
  );
}

function Listing(props: { shelf: Shelf; page: (id: string) => string; empty: string }) {
  const { shelf, page, empty } = props;
  const [leaving, setLeaving] = useState<[string, Kept] | null>(null);
  useStore(shelf);
  if (shelf.entries.length === 0) return <p class="soft">{empty}</p>;
  return (
    <>
      <ul class="shelf">
        {shelf.entries.map(([id, kept]) => (
          <li key={id}>
            <Link to={page(id)}>
              <strong>{kept.title}</strong>
              <small>
                {kept.detail} · {DAY.format(kept.at)}
              </small>
            </Link>
            <Button
              icon="close"
              look="quiet"
              label={`Forget ${kept.title}`}
              onClick={() => setLeaving([id, kept])}
            />
          </li>
        ))}
      </ul>
      {leaving && (
        <Confirm
          onClose={() => setLeaving(null)}
          doubt={{
            title: `Forget “${leaving[1].title}” on this device?`,
            detail: "It stays on the server, but only its private link brings it back.",
            yes: "Forget it",
            proceed: () => shelf.forget(leaving[0]),
          }}
        />
      )}
    </>
  );
}
