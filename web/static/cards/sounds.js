// Every sound, made from oscillators and noise. Phones' speakers have no bass, so even the low ones have overtones.
import { hangMs } from "./suspense.js";

/**
 * @typedef {"flip" | "coins" | "heartbeat" | "relief" | "archdemon" | "caught" | "leave" | "win" | "lose" | "chime"} Name
 * @typedef {object} Note
 * @property {number} when seconds from now
 * @property {number} length in seconds
 * @property {number} hz
 * @property {number} [to] the pitch that it slides to
 * @property {number} loud from 0 to 1
 * @property {OscillatorType | "noise"} [wave]
 */

const mostCoins = 12;

/** @type {(when: number, hz: number, length: number, loud: number) => Note[]} */
const bell = (when, hz, length, loud) => [
  { when, length, hz, loud },
  { when, length: length / 2, hz: hz * 2.76, loud: loud / 4 },
];

/** @type {(when: number, loud: number) => Note[]} */
const thump = (when, loud) => [
  { when, length: 0.14, hz: 95, to: 45, loud },
  { when, length: 0.09, hz: 260, to: 120, loud: loud / 2, wave: "triangle" },
];

/** @type {(length: number, hz: number) => Note[]} two pitches that grind against each other */
const growl = (length, hz) =>
  [1, 1.06, 1.41].map((ratio) => ({
    when: 0.12,
    length,
    hz: hz * ratio,
    to: hz * ratio * 0.6,
    loud: 0.13,
    wave: "sawtooth",
  }));

/** @type {(steps: number[], gap: number, length: number, loud: number) => Note[]} in semitones from C */
const tune = (steps, gap, length, loud) =>
  steps.map((step, i) => ({ when: 0.1 + i * gap, length, hz: 523.25 * 2 ** (step / 12), loud, wave: "triangle" }));

/** @param {number} risk */
function beats(risk) {
  const gap = Math.max(0.27, 0.62 - risk * 0.007);
  return Array.from({ length: Math.ceil((hangMs(risk) / 1000 - 0.2) / gap) }, (_, i) => i * gap);
}

/** @type {Record<Name, (amount: number) => {notes: Note[], buzz?: number[]}>} */
export const sounds = {
  flip: () => ({ notes: [{ when: 0, length: 0.13, hz: 900, to: 4200, loud: 0.5, wave: "noise" }] }),
  coins: (count) => ({
    notes: Array.from({ length: Math.min(count, mostCoins) }, (_, i) =>
      bell(0.15 + i * 0.07, 1175 * 2 ** (i / 14), 0.22, 0.16),
    ).flat(),
    buzz: count > 2 ? [15, 55, 15, 55, 15] : undefined,
  }),
  heartbeat: (risk) => ({
    notes: beats(risk).flatMap((when) => [...thump(when, 0.5), ...thump(when + 0.13, 0.32)]),
    buzz: beats(risk).flatMap((when, i, all) => [25, 1000 * ((all[i + 1] ?? when + 0.025) - when) - 25]),
  }),
  relief: () => ({
    notes: [
      { when: 0.1, length: 0.5, hz: 2400, to: 700, loud: 0.16, wave: "noise" },
      ...tune([7, 12, 16], 0.08, 0.45, 0.16),
    ],
  }),
  archdemon: () => ({ notes: [...thump(0.12, 0.3), ...growl(0.8, 147)], buzz: [120] }),
  caught: () => ({
    notes: [
      ...thump(0.12, 0.25),
      ...growl(1.4, 110),
      { when: 0.12, length: 1, hz: 1500, to: 150, loud: 0.4, wave: "noise" },
    ],
    buzz: [200, 60, 320],
  }),
  leave: () => ({ notes: tune([2, -3], 0.08, 0.16, 0.18) }),
  win: () => ({
    notes: [
      ...tune([0, 4, 7, 12, 7, 12], 0.11, 0.24, 0.2),
      ...[523, 1047, 1319, 1568].flatMap((hz) => bell(0.78, hz, 0.9, 0.12)),
    ],
    buzz: [60, 50, 60, 50, 220],
  }),
  lose: () => ({ notes: tune([-1, -2, -3, -8], 0.19, 0.4, 0.18) }),
  chime: () => ({ notes: [...bell(0, 880, 0.6, 0.28), ...bell(0.18, 1319, 0.8, 0.28)], buzz: [150, 80, 150] }),
};

/**
 * @param {BaseAudioContext} context
 * @param {Note} note
 * @returns {[AudioScheduledSourceNode, AudioNode, AudioParam]} what starts it, its output and its pitch
 */
function voice(context, { wave = "sine", length }) {
  if (wave !== "noise") {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator, oscillator.frequency];
  }
  const buffer = context.createBuffer(1, length * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass" });
  return [source, source.connect(filter), filter.frequency];
}

/**
 * @param {BaseAudioContext} context
 * @param {Name} name
 * @param {number} amount
 */
export function perform(context, name, amount = 1) {
  const { notes, buzz } = sounds[name](amount);
  for (const note of notes) {
    const [source, output, pitch] = voice(context, note);
    const start = context.currentTime + note.when;
    const end = start + note.length;
    const volume = new GainNode(context, { gain: 0 });
    pitch.setValueAtTime(note.hz, start).exponentialRampToValueAtTime(note.to ?? note.hz, end);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(note.loud, start + 0.008)
      .exponentialRampToValueAtTime(0.004, end);
    output.connect(volume).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
  if (buzz && context instanceof AudioContext) navigator.vibrate?.(buzz);
}
