import { useRef } from "preact/hooks";
import { Button } from "./Button";
import { toast } from "./Toast";

export function CopyLink({ label, link }: { label: string; link: string }) {
  const ref = useRef<HTMLInputElement>(null);
  const copy = async () => {
    ref.current?.select();
    // Plain HTTP has no clipboard, but the older command still works there.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    toast(copied || document.execCommand("copy") ? "Link copied." : "The link is ready to copy.");
  };
  return (
    <div class="row joined">
      <input
        ref={ref}
        aria-label={label}
        value={link}
        readOnly
        onFocus={() => ref.current?.select()}
      />
      <Button icon="link" onClick={copy}>
        Copy
      </Button>
    </div>
  );
}
