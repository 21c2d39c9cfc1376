import { senseColour } from "./SenseMark";
import "./text.css";

export interface SentencePiece {
  text: string;
  /** The word being disambiguated. */
  target?: boolean;
  /** A word that counts as evidence. */
  lit?: boolean;
  /** The sense whose colour lights it. */
  sense?: number;
  selected?: boolean;
  title?: string;
}

interface SentenceProps<P> {
  pieces: readonly P[];
  /** The language of the text, for screen readers. */
  lang?: string;
  /** Makes buttons of the lit pieces, or of those that `pickable` accepts. */
  onPick?: (piece: P, index: number) => void;
  pickable?: (piece: P) => boolean;
}

/** A sentence with its target in bold and its evidence lit. */
export function Sentence<P extends SentencePiece>({ pieces, lang, onPick, pickable }: SentenceProps<P>) {
  return (
    <span class="sentence" lang={lang}>
      {pieces.map((piece, index) => {
        const isButton = onPick && (pickable ? pickable(piece) : piece.lit);
        if (!isButton && !piece.lit && !piece.target) return piece.text;
        const look = {
          class: `piece ${piece.target ? "target" : ""} ${piece.lit ? "lit" : ""} ${piece.selected ? "selected" : ""}`,
          style: piece.sense === undefined ? undefined : { "--lit": senseColour(piece.sense) },
          title: piece.title,
        };
        return isButton ? (
          <button key={index} type="button" {...look} onClick={() => onPick(piece, index)}>
            {piece.text}
          </button>
        ) : (
          <span key={index} {...look}>
            {piece.text}
          </span>
        );
      })}
    </span>
  );
}
