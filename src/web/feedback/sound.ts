import { useSettings } from '../storage/settings.ts';
import { afterPaint } from './after-paint.ts';

export interface Tone {
  hz: number;
  /** Glides to this pitch. */
  toHz?: number;
  ms: number;
  afterMs?: number;
  /** Default `triangle`. With `noise`, the pitch is a low-pass filter's. */
  wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** From 0 to 1; default 0.15. */
  gain?: number;
}

const ATTACK_SECONDS = 0.008;
const SILENT = 0.0001;
const SAMPLE_RATE = 44_100;

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;
const recordings = new WeakMap<readonly Tone[], Promise<AudioBuffer>>();

// Making the context blocks the page until the browser's audio service is up. Asking for the devices starts it aside.
if (useSettings.getState().sound) navigator.mediaDevices?.enumerateDevices().catch(() => {});

function createNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

function sound(context: BaseAudioContext, { hz, toHz, ms, afterMs = 0, wave = 'triangle', gain = 0.15 }: Tone): void {
  const start = afterMs / 1000;
  const end = start + ms / 1000;
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: (noise ??= createNoise(context)), loop: true })
      : new OscillatorNode(context, { type: wave });
  const pitched =
    source instanceof OscillatorNode ? source : (source.connect(new BiquadFilterNode(context)) as BiquadFilterNode);
  pitched.frequency.setValueAtTime(hz, start);
  if (toHz) pitched.frequency.exponentialRampToValueAtTime(toHz, end);
  const envelope = new GainNode(context, { gain: SILENT });
  envelope.gain
    .setValueAtTime(SILENT, start)
    .linearRampToValueAtTime(gain, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENT, end);
  pitched.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** Playing a recording takes one node, where synthesising takes two or three for each tone. */
function recordingOf(tones: readonly Tone[]): Promise<AudioBuffer> {
  const known = recordings.get(tones);
  if (known) return known;
  const lengthMs = Math.max(...tones.map(({ ms, afterMs = 0 }) => afterMs + ms));
  const studio = new OfflineAudioContext(1, Math.ceil((lengthMs * SAMPLE_RATE) / 1000), SAMPLE_RATE);
  for (const tone of tones) sound(studio, tone);
  const recording = studio.startRendering();
  recordings.set(tones, recording);
  return recording;
}

/** All sound is synthesised, so none has to be downloaded. Keep `tones` in a constant. A `rate` of 2 is an octave up. */
export function playTones(tones: readonly Tone[], rate = 1): void {
  if (!useSettings.getState().sound || typeof AudioContext === 'undefined') return;
  // Safari lets sound start only within a touch.
  const context = (audio ??= new AudioContext());
  if (context.state !== 'running') context.resume().catch(() => {});
  afterPaint(async () => {
    const source = new AudioBufferSourceNode(context, { buffer: await recordingOf(tones), playbackRate: rate });
    source.connect(context.destination);
    source.start();
  });
}

/** Notes one after another. */
export function melody(pitches: readonly number[], stepMs: number, tone: Partial<Tone> = {}): Tone[] {
  return pitches.map((hz, index) => ({ hz, ms: stepMs * 2, afterMs: index * stepMs, ...tone }));
}
