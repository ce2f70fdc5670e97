import type { Arrangement } from "../protocol";
import { Button } from "../ui/Button";
import { attempt } from "../ui/Toast";
import { cases } from "./api";

export function SaveRecord({ table: { code, game } }: { table: Arrangement }) {
  return (
    <Button icon="download" data-record onClick={() => attempt(cases.save(code, game))}>
      Save the record
    </Button>
  );
}
