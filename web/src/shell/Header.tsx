import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Hideable } from "../keep";
import { ProjectMenu } from "../keep/ProjectMenu";
import { OfflineButton } from "../offline";
import { IconButton, Menu, MenuItem, Segmented, senseColour, senseShape } from "../ui";
import { Credits } from "./Credits";
import { chosenLocale, theme } from "./preferences";
import { presenting } from "./presentation";
import { route, viewName, views } from "./route";

function Logo() {
  return (
    <span class="logo">
      <svg viewBox="0 0 28 26" aria-hidden="true">
        <path d="M14 5L5 20h18z" fill="none" stroke="currentColor" opacity="0.3" />
        {["14 5.5", "5 20", "23 20.5"].map((place, sense) => (
          <path
            key={place}
            d={senseShape(sense)}
            transform={`translate(${place}) scale(4)`}
            style={{ fill: senseColour(sense) }}
          />
        ))}
      </svg>
      SenseLab
    </span>
  );
}

function Preferences() {
  const [showsCredits, setShowsCredits] = useState(false);
  return (
    <>
      <Menu hideLabel icon="globe" label={t("Language, theme and credits", "Idioma, tema y créditos")}>
        <div class="stack">
          <Segmented
            label={t("Interface language", "Idioma de la interfaz")}
            value={chosenLocale.value}
            onChange={(value) => (chosenLocale.value = value)}
            options={[
              { value: "en", label: "English" },
              { value: "es", label: "Español" },
            ]}
          />
          <Segmented
            label={t("Theme", "Tema")}
            value={theme.value}
            onChange={(value) => (theme.value = value)}
            options={[
              { value: "auto", label: t("Automatic", "Automático") },
              { value: "light", label: t("Light", "Claro") },
              { value: "dark", label: t("Dark", "Oscuro") },
            ]}
          />
        </div>
        <MenuItem icon="info" onClick={() => setShowsCredits(true)}>
          {t("About and credits", "Acerca de y créditos")}
        </MenuItem>
      </Menu>
      {showsCredits && <Credits onClose={() => setShowsCredits(false)} />}
    </>
  );
}

function togglePresentation() {
  presenting.value = !presenting.value;
  // Takes the focus off the button, so that the space bar plays instead of leaving again.
  if (presenting.value) document.querySelector("main")?.focus();
}

export function Header() {
  return (
    <header class="header">
      <Logo />
      <Hideable id="navigation">
        <nav aria-label={t("Views", "Vistas")}>
          {views.map((view) => (
            <a key={view} href={`#${view}`} aria-current={view === route.value ? "page" : undefined}>
              {viewName(view)}
            </a>
          ))}
        </nav>
      </Hideable>
      <p class="tagline">
        {t("One word, several meanings: which one is meant?", "Una palabra, varios significados: ¿cuál es aquí?")}
      </p>
      <div class="header-tools">
        <ProjectMenu />
        <OfflineButton />
        <IconButton
          icon="present"
          class="present-button"
          label={t("Presentation mode", "Modo presentación")}
          aria-pressed={presenting.value}
          onClick={togglePresentation}
        />
        <Preferences />
      </div>
    </header>
  );
}
