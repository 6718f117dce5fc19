// Makes MP4 films with the browser's own encoder, for stage/platform/browser/film_writer.cpp.

import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  VideoSample,
  VideoSampleSource,
} from "mediabunny";
import type { Bytes, Calls } from "./host";
import { numberOfChannels, sampleRate } from "./sound";

class Film {
  problem: string | undefined;
  waiting = 0;
  readonly output = new Output({ format: new Mp4OutputFormat({ fastStart: "in-memory" }), target: new BufferTarget() });
  private source: VideoSampleSource | undefined;
  private soundSource: AudioSampleSource | undefined;
  private frames = 0;
  private soundFrames = 0;
  private work = Promise.resolve();

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly frameRate: number,
    hasSound: boolean,
  ) {
    this.later(async () => {
      // The first plays nearly everywhere, and the others are for a browser that lacks it.
      const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "av1"], { width, height });
      if (!codec) {
        throw new Error("No video encoder. Browsers have one only on an https page, or one opened from a file.");
      }
      this.source = new VideoSampleSource({ codec, bitrate: QUALITY_HIGH });
      this.output.addVideoTrack(this.source, { frameRate });
      if (hasSound) {
        // Plain samples need no encoder, but make a large file.
        const soundCodec = await getFirstEncodableAudioCodec(["aac", "opus"], { numberOfChannels, sampleRate, bitrate: QUALITY_HIGH });
        this.soundSource = new AudioSampleSource(soundCodec ? { codec: soundCodec, bitrate: QUALITY_HIGH } : { codec: "pcm-s16" });
        this.output.addAudioTrack(this.soundSource);
      }
      await this.output.start();
    });
  }

  add(pixels: Bytes): void {
    this.later(async () => {
      const timing = { timestamp: this.frames++ / this.frameRate, duration: 1 / this.frameRate };
      const frame = new VideoSample(pixels, { format: "BGRX", codedWidth: this.width, codedHeight: this.height, ...timing });
      await this.source?.add(frame).finally(() => frame.close());
    });
  }

  addSound(data: Bytes): void {
    this.later(async () => {
      const sound = new AudioSample({ data, format: "s16", numberOfChannels, sampleRate, timestamp: this.soundFrames / sampleRate });
      this.soundFrames += sound.numberOfFrames;
      await this.soundSource?.add(sound).finally(() => sound.close());
    });
  }

  /** Does a piece of work after all the earlier ones. */
  later(piece: () => Promise<void>): void {
    ++this.waiting;
    this.work = this.work
      .then(piece)
      .catch((cause: unknown) => void (this.problem ??= cause instanceof Error ? cause.message : String(cause)))
      .finally(() => --this.waiting);
  }
}

export function filmCalls(): Calls {
  const films = new Map<number, Film>();
  const film = (number: number) => films.get(number) as Film;
  let count = 0;
  return {
    newFilm(_, width: number, height: number, frameRate: number, hasSound: boolean) {
      films.set(++count, new Film(width, height, frameRate, hasSound));
      return count;
    },
    addFrame: (pixels, number: number) => film(number).add(pixels),
    addFilmSound: (samples, number: number) => film(number).addSound(samples),
    filmStatus: (_, number: number) => ({ isBusy: film(number).waiting > 0, problem: film(number).problem }),
    finishFilm: (_, number: number) => film(number).later(() => film(number).output.finalize()),
    takeFilm: (_, number: number) => new Uint8Array(film(number).output.target.buffer ?? new ArrayBuffer(0)),
    dropFilm(_, number: number) {
      const { output } = film(number);
      film(number).later(() => (output.state === "started" ? output.cancel() : Promise.resolve()));
      films.delete(number);
    },
  };
}
