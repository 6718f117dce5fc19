// Plays the samples that stage/platform/browser/sound_output.cpp hands over.

import type { Calls } from "./host";

interface Playing {
  sources: Set<AudioBufferSourceNode>;
  /** When its last piece ends, by the context's clock. */
  end: number;
}

export function soundCalls(): Calls {
  let context: AudioContext | undefined;
  const sounds = new Map<number, Playing>();
  let count = 0;

  // A page may make sound only once the user has done something in it.
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => void (context ??= new AudioContext()).resume(), true);
  }

  return {
    canPlaySound: () => context?.state === "running",
    newSound() {
      sounds.set(++count, { sources: new Set(), end: 0 });
      return count;
    },
    secondsOfSound: (_, number: number) => (sounds.get(number)?.end ?? 0) - (context?.currentTime ?? 0),
    queueSound(bytes, number: number, rate: number, channels: number) {
      const samples = new Int16Array(bytes.buffer);
      const sound = sounds.get(number);
      if (!context || !sound || samples.length < channels) {
        return;
      }
      // A browser takes only the usual rates, so any other is reached by the speed of playing.
      const buffer = context.createBuffer(Math.min(channels, 2), samples.length / channels, context.sampleRate);
      for (let channel = 0; channel < buffer.numberOfChannels; ++channel) {
        buffer.getChannelData(channel).forEach((_, frame, all) => (all[frame] = (samples[frame * channels + channel] ?? 0) / 32768));
      }
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate / context.sampleRate });
      const start = Math.max(sound.end, context.currentTime);
      source.connect(context.destination);
      source.onended = () => sound.sources.delete(source);
      source.start(start);
      sound.sources.add(source);
      sound.end = start + buffer.length / rate;
    },
    stopSound(_, number: number) {
      sounds.get(number)?.sources.forEach((source) => source.stop());
      sounds.delete(number);
    },
  };
}
