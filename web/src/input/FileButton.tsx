import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "../ui";

type FileButtonProps = Pick<ButtonProps, "kind" | "small" | "icon" | "children"> & {
  /** Says which file is meant. It must include the button's own words. */
  label: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
};

/** A button that opens the system's file picker. */
export function FileButton({ label, multiple, onFiles, ...button }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} aria-label={label} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          // Otherwise picking the same file again, after fixing it, would go unnoticed.
          input.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
