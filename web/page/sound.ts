// Plays the samples that stage/platform/browser/sound_output.cpp hands over.

import type { Calls } from "./host";

/** The format of all samples that the program plays or films, as in stage/platform/sound_output.h. */
export const sampleRate = 48_000;
export const numberOfChannels = 2;

interface Playing {
  volume: GainNode;
  sources: Set<AudioBufferSourceNode>;
  /** The frame of the context's clock at which its last piece ends. Pieces meet at whole frames, and so without a click. */
  end: number;
}

/** A piece that is told to start at once starts a little late, and the next would then overlap it. */
const leadSeconds = 0.02;

export function soundCalls(): Calls {
  let context: AudioContext | undefined;
  const sounds = new Map<number, Playing>();
  let count = 0;

  // A page may make sound only once the user has done something in it.
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => void (context ??= new AudioContext({ sampleRate })).resume(), true);
  }

  return {
    canPlaySound: () => context?.state === "running",
    newSound(_, gain: number) {
      if (context) {
        const volume = new GainNode(context, { gain });
        volume.connect(context.destination);
        sounds.set(++count, { volume, sources: new Set(), end: 0 });
      }
      return count;
    },
    secondsOfSound: (_, number: number) => (sounds.get(number)?.end ?? 0) / sampleRate - (context?.currentTime ?? 0),
    queueSound(bytes, number: number) {
      const samples = new Int16Array(bytes.buffer);
      const sound = sounds.get(number);
      if (!context || !sound || samples.length === 0) {
        return;
      }
      const buffer = context.createBuffer(numberOfChannels, samples.length / numberOfChannels, sampleRate);
      for (let channel = 0; channel < numberOfChannels; ++channel) {
        buffer.getChannelData(channel).forEach((_, frame, all) => (all[frame] = (samples[frame * numberOfChannels + channel] ?? 0) / 32768));
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      const start = Math.max(sound.end, Math.ceil((context.currentTime + leadSeconds) * sampleRate));
      source.connect(sound.volume);
      source.onended = () => sound.sources.delete(source);
      source.start(start / sampleRate);
      sound.sources.add(source);
      sound.end = start + buffer.length;
    },
    setSoundVolume: (_, number: number, gain: number) => void sounds.get(number)?.volume.gain.setTargetAtTime(gain, context?.currentTime ?? 0, 0.01),
    stopSound(_, number: number) {
      sounds.get(number)?.sources.forEach((source) => source.stop());
      sounds.get(number)?.volume.disconnect();
      sounds.delete(number);
    },
  };
}
