import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import ssh2, { type Client, type ClientChannel } from "ssh2";
import { generateHostKey } from "../../src/ssh/host-key.js";

/** A key that nothing answers counts as taking this long. */
const PATIENCE_MS = 2000;
const PTY = { term: "xterm-256color", cols: 80, rows: 24 };

/** An ssh client with a key of its own, at a game's screen. */
export class BenchPlayer {
  private readonly awaitingOutput: (() => void)[] = [];

  private constructor(
    private readonly socket: Socket,
    private readonly client: Client,
    private readonly channel: ClientChannel,
  ) {
    channel.on("data", () => this.awaitingOutput.splice(0).forEach((resolve) => resolve()));
  }

  static async join(port: number, name: string, command: string): Promise<BenchPlayer> {
    const sock = connect({ port, host: "127.0.0.1", noDelay: true });
    const client = new ssh2.Client().connect({ sock, username: name, privateKey: generateHostKey() });
    await once(client, "ready");
    client.on("error", () => {});
    const channel = await new Promise<ClientChannel>((resolve, reject) =>
      client.exec(command, { pty: PTY }, (error, stream) => (error ? reject(error) : resolve(stream))),
    );
    await new Promise<void>((resolve, reject) => {
      const look = (data: Buffer): void => {
        if (!data.includes("pause")) return;
        channel.off("data", look);
        resolve();
      };
      channel.on("data", look).once("close", () => reject(new Error(`${command} did not open`)));
    });
    return new BenchPlayer(sock, client, channel);
  }

  /**
   * Milliseconds until the key's frame has come. A request that the host refuses goes behind the key,
   * so that a late frame of the move before cannot pass for the answer.
   */
  async press(key: string): Promise<number> {
    const typedAt = performance.now();
    const output = new Promise<void>((resolve) => this.awaitingOutput.push(resolve));
    this.socket.cork();
    this.channel.write(key);
    const refusal = new Promise((resolve) => this.client.unforwardIn("127.0.0.1", 0, resolve));
    this.socket.uncork();
    await Promise.all([Promise.race([output, sleep(PATIENCE_MS, undefined, { ref: false })]), refusal]);
    return performance.now() - typedAt;
  }

  drop(): void {
    this.socket.resetAndDestroy();
  }
}
