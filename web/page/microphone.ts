// Records for stage/platform/browser/microphone.cpp.

import type { Calls } from "./host";

function troubleOf(cause: unknown): string {
  const troubles: Record<string, string> = { NotAllowedError: "refused", SecurityError: "refused", NotFoundError: "missing" };
  return troubles[cause instanceof Error ? cause.name : ""] ?? "failed";
}

class Microphone {
  trouble: string | undefined;
  readonly context = new AudioContext();
  private pieces: Int16Array[] = [];
  private stream: MediaStream | undefined;
  private isClosed = false;

  constructor() {
    if ("mediaDevices" in navigator) {
      this.open().catch((cause: unknown) => (this.trouble = troubleOf(cause)));
    } else {
      this.trouble = "insecure";
    }
  }

  /** Returns the 16-bit samples that have come since the last call. */
  take(): Uint8Array {
    return new Uint8Array(Int16Array.from(this.pieces.splice(0).flatMap((piece) => [...piece])).buffer);
  }

  close(): void {
    this.isClosed = true;
    this.release();
    void this.context.close();
  }

  private release(): void {
    this.stream?.getTracks().forEach((track) => track.stop());
  }

  private async open(): Promise<void> {
    // What suits a telephone call would take a clap or a roar for noise.
    const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    this.stream = await navigator.mediaDevices.getUserMedia({ audio });
    // The user may have left the window while the browser was asking.
    if (this.isClosed) {
      this.release();
      return;
    }
    this.stream.getTracks().forEach((track) => (track.onended = () => (this.trouble = "failed")));
    // An AudioWorklet is a script from an address, and the page's security policy allows none.
    const tap = this.context.createScriptProcessor(4096, 1, 1);
    tap.onaudioprocess = ({ inputBuffer }) =>
      this.pieces.push(Int16Array.from(inputBuffer.getChannelData(0), (sample) => Math.max(-1, Math.min(sample, 1)) * 32767));
    this.context.createMediaStreamSource(this.stream).connect(tap).connect(this.context.destination);
    await this.context.resume();
  }
}

export function microphoneCalls(): Calls {
  const microphones = new Map<number, Microphone>();
  const microphone = (number: number) => microphones.get(number) as Microphone;
  let count = 0;
  return {
    openMicrophone() {
      microphones.set(++count, new Microphone());
      return count;
    },
    microphoneStatus: (_, number: number) => ({ rate: microphone(number).context.sampleRate, trouble: microphone(number).trouble }),
    takeRecorded: (_, number: number) => microphone(number).take(),
    closeMicrophone(_, number: number) {
      microphone(number).close();
      microphones.delete(number);
    },
  };
}
