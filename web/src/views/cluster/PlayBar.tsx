import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Button, formatNumber, Icon, IconButton, Select } from "../../ui";
import type { Player } from "./player";

const speeds = [0.5, 1, 2, 4];

export function PlayBar({ player, last, children }: { player: Player; last: number; children?: ComponentChildren }) {
  const step = player.position(last);
  const playing = player.playing.value;
  const idle = last === 0;
  const atEnd = step === last;
  const playLabel = playing ? t("Pause", "Pausar") : atEnd ? t("Replay", "Repetir") : t("Play", "Reproducir");
  const nextLabel = atEnd
    ? t("Restart", "Reiniciar")
    : step % 2
      ? t("Next: M-step", "Sigue: paso M")
      : t("Next: E-step", "Sigue: paso E");
  return (
    <div class="cluster-playbar">
      <IconButton
        kind="primary"
        class="cluster-play"
        icon={playing ? "pause" : "play"}
        label={playLabel}
        disabled={idle}
        onClick={() => player.toggle(last)}
      />
      <IconButton
        icon="start"
        label={t("Back to the start", "Volver al inicio")}
        disabled={idle}
        onClick={() => player.goTo(0)}
      />
      <IconButton
        icon="left"
        label={t("Step back", "Paso atrás")}
        disabled={idle}
        onClick={() => player.move(-1, last)}
      />
      <Button class="cluster-next" disabled={idle} onClick={() => (atEnd ? player.goTo(0) : player.move(1, last))}>
        {nextLabel}
        <Icon name="right" />
      </Button>
      <IconButton
        icon="end"
        label={t("Skip to the end", "Saltar al final")}
        disabled={idle}
        onClick={() => player.finish()}
      />
      <input
        type="range"
        max={last}
        value={step}
        disabled={idle}
        aria-label={t("Step of the run", "Paso de la ejecución")}
        aria-valuetext={t(`step ${step} of ${last}`, `paso ${step} de ${last}`)}
        onInput={(event) => player.goTo(event.currentTarget.valueAsNumber)}
      />
      <Select
        hideLabel
        label={t("Speed", "Velocidad")}
        value={player.speed.value}
        options={speeds.map((value) => ({ value, label: `${formatNumber(value, value % 1 ? 1 : 0)}×` }))}
        onChange={(speed) => (player.speed.value = speed)}
      />
      {children}
    </div>
  );
}
