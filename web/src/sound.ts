// Soft sounds, made in code. The engine asks for none while the sound is off.
interface Note {
  hertz: number;
  at: number;
  seconds: number;
}

const rising = (pitches: number[], gap: number, seconds: number): Note[] =>
  pitches.map((hertz, index) => ({ hertz, at: index * gap, seconds }));

const SOUNDS: Record<string, Note[]> = {
  click: rising([1320, 1760], 0.035, 0.06),
  special: rising([880, 1175, 1760], 0.06, 0.25),
  win: rising([523, 659, 784, 1047], 0.11, 0.5),
};
const LOUDNESS = 0.07;

let audio: AudioContext | undefined;
let touched = false;
for (const kind of ["click", "keydown"]) addEventListener(kind, () => (touched = true), { once: true, capture: true });

export function playSound(name: string): void {
  // Before the first tap a browser holds sounds back, and would then play them all at once.
  if (document.hidden || !touched) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
  for (const { hertz, at, seconds } of SOUNDS[name] ?? []) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
