import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

export const Problem = ({ message }: { message?: string }) =>
  message ? (
    <p class="problem" role="alert">
      {message}
    </p>
  ) : null;

export const Heading = ({ title, lead, children }: { title: string; lead?: string; children?: ComponentChildren }) => (
  <header class="heading">
    <div>
      <h1>{title}</h1>
      {lead && <p>{lead}</p>}
    </div>
    {children && <div class="row">{children}</div>}
  </header>
);

type DropProps = { title: string; hint: string; multiple?: boolean; onFiles: (files: File[]) => void };

/** Takes files by dropping, by clicking or by keyboard. */
export function DropZone({ title, hint, multiple, onFiles }: DropProps) {
  const [isOver, setOver] = useState(false);
  const take = (files?: FileList | null) => files?.length && onFiles([...files]);
  return (
    <label
      class={isOver ? "drop over" : "drop"}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        take(event.dataTransfer?.files);
      }}
    >
      <strong>{title}</strong>
      <span>{hint}</span>
      <input
        type="file"
        class="unseen"
        multiple={multiple}
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
