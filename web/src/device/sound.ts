/** Sounds are synthesised, so there is nothing to download. */

import { preferences } from "./preferences";

interface Tune {
  wave: OscillatorType;
  /** In semitones from concert A. */
  notes: number[];
  beat: number;
  ring: number;
}

const TUNES = {
  turn: { wave: "sine", notes: [7, 12], beat: 0.12, ring: 0.5 },
  good: { wave: "triangle", notes: [3, 7, 10, 15], beat: 0.08, ring: 0.3 },
  bad: { wave: "triangle", notes: [-7, -11], beat: 0.18, ring: 0.35 },
  alert: { wave: "triangle", notes: [10, 5, 10, 5], beat: 0.14, ring: 0.18 },
  spin: { wave: "triangle", notes: [14, 14, 13, 13, 12, 11, 10, 8], beat: 0.1, ring: 0.03 },
  card: { wave: "sine", notes: [0, 9], beat: 0.05, ring: 0.1 },
  roll: { wave: "triangle", notes: [-9, -4, -12, -6, -10], beat: 0.07, ring: 0.04 },
  move: { wave: "sine", notes: [-10], beat: 0, ring: 0.08 },
  chat: { wave: "sine", notes: [17], beat: 0, ring: 0.15 },
  win: { wave: "triangle", notes: [-2, 3, 7, 10, 7, 10, 15], beat: 0.13, ring: 0.5 },
} satisfies Record<string, Tune>;

export type Sound = keyof typeof TUNES;

let audio: AudioContext | undefined;

// Browsers keep a page silent until it has been touched.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!preferences.value.sound) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

export function play(sound: Sound): void {
  if (!preferences.value.sound || audio?.state !== "running") return;
  const { wave, notes, beat, ring }: Tune = TUNES[sound];
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * beat;
    const tone = new OscillatorNode(audio, { type: wave, frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.14, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
