// Runs on the browser's audio thread, and hands on blocks of 16-bit samples.

const BLOCKS_A_SECOND = 16;

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    block = new Int16Array(Math.round(sampleRate / BLOCKS_A_SECOND));
    filled = 0;

    process([[samples = []]]) {
      for (const sample of samples) {
        this.block[this.filled++] = 32767 * Math.max(Math.min(sample, 1), -1);
        if (this.filled === this.block.length) {
          this.port.postMessage(this.block);
          this.filled = 0;
        }
      }
      return true;
    }
  },
);
