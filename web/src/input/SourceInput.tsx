import { useState } from "preact/hooks";
import { type Problem, useCall } from "../engine";
import { say, t } from "../i18n";
import { Badge, Button, Notice } from "../ui";
import { KeyButton } from "./KeyButton";
import { leftOutCount, summarize } from "./names";
import { PreviewDialog } from "./PreviewDialog";
import { ReadingProblem } from "./ReadingProblem";
import type { Source } from "./source";
import { TextOrFile } from "./TextOrFile";
import { useRevision } from "./useRevision";

interface SourceInputProps {
  /** Names the field for screen readers; the step around it has the visible title. */
  label: string;
  value: Source | undefined;
  onChange: (source: Source | undefined) => void;
  /** A message from whatever uses the sentences, shown unless they cannot even be read. */
  problem?: Problem;
  /** Offers a separate file of right answers. */
  withKey?: boolean;
  rows?: number;
  placeholder?: string;
}

/** Takes sentences in any form, says what it understood, and lets the user correct and label them. */
export function SourceInput(props: SourceInputProps) {
  const { label, value, onChange, problem, withKey = true, rows = 4 } = props;
  const [isChecking, setChecking] = useState(false);
  const [keyProblem, setKeyProblem] = useState<Problem>();
  const { revise, replace } = useRevision(value, onChange);
  const preview = useCall("reading.preview", () => value);
  const understood = preview.problem ? undefined : preview.value;
  const shown = preview.problem ?? keyProblem ?? problem;
  const message = (
    <ReadingProblem
      problem={shown}
      onEncoding={(encoding) => revise({ options: { ...value?.options, encoding } })}
      onRetry={preview.problem && preview.retry}
    />
  );
  // Lines and paragraphs have no ids for a key to name, so there it is offered only in the dialog.
  const wantsKey = value?.key || (understood?.format === "senseval" && understood.labelled === 0);
  const keyButton = withKey && value && <KeyButton value={value} onChange={onChange} onProblem={setKeyProblem} />;

  return (
    <>
      <TextOrFile
        {...{ label, rows, value }}
        placeholder={
          props.placeholder ??
          t(
            "Paste sentences, a table or a concordance, or drop a file (up to 50 MB and 200,000 sentences)",
            "Pega frases, una tabla o una concordancia, o suelta un archivo (hasta 50 MB y 200 000 frases)",
          )
        }
        encoding={value?.options.encoding}
        create={(held, key): Source => ({ ...held, key: key?.file, options: {} })}
        withCompanion={withKey}
        onChange={(source) => {
          setKeyProblem(undefined);
          replace(source);
        }}
        onEdit={(file) => revise(file ? { file } : undefined)}
        invalid={Boolean(shown)}
        actions={
          value && (
            <>
              <Button small icon="table" onClick={() => setChecking(true)}>
                {t("Check and label", "Revisar y etiquetar")}
              </Button>
              {wantsKey && keyButton}
            </>
          )
        }
      >
        {!isChecking && message}
        <div class="row input-summary muted small" role="status">
          {understood ? summarize(understood) : preview.busy && t("Reading…", "Leyendo…")}
          {understood && understood.leftOutCount > 0 && (
            <Badge tone="warn">{leftOutCount(understood.leftOutCount)}</Badge>
          )}
        </div>
        {!isChecking &&
          understood?.notes.map((note) => (
            <Notice key={note.en} tone="warn">
              {say(note)}
            </Notice>
          ))}
      </TextOrFile>
      {isChecking && value && (
        <PreviewDialog
          source={value}
          preview={preview.request?.file === value.file ? preview.value : undefined}
          isReadable={!preview.problem}
          {...{ message, keyButton, onChange }}
          onOptions={(options) => revise({ options })}
          onClose={() => setChecking(false)}
        />
      )}
    </>
  );
}
