import { t } from "../i18n";
import { Button } from "./Button";
import { Notice } from "./feedback";
import { Select } from "./fields";

type Language = "en" | "es";

/** The engine names a language by a plain string, which is empty when it cannot tell. */
export const languageOf = (code: string | undefined): Language => (code === "es" ? "es" : "en");

interface Props {
  value: Language;
  onChange: (language: Language) => void;
}

/** Chooses the language of the text, which is not that of the interface. */
export function TextLanguage(props: Props & { inline?: boolean }) {
  const options = [
    { value: "en", label: t("English", "inglés") },
    { value: "es", label: t("Spanish", "español") },
  ] as const;
  return <Select label={t("Text language", "Idioma del texto")} options={options} {...props} />;
}

/** Offers to switch when the engine finds that the text is in the other language. */
export function LanguagePrompt({ value, detected, onChange }: Props & { detected: string | undefined }) {
  if ((detected !== "en" && detected !== "es") || detected === value) return null;
  const [finding, action] =
    detected === "es"
      ? [t("This looks like Spanish.", "Esto parece español."), t("Switch to Spanish", "Cambiar a español")]
      : [t("This looks like English.", "Esto parece inglés."), t("Switch to English", "Cambiar a inglés")];
  return (
    <Notice
      actions={
        <Button small onClick={() => onChange(detected)}>
          {action}
        </Button>
      }
    >
      {finding}
    </Notice>
  );
}
