// The little of Node that these scripts use, since not every build of it comes with types.
declare const process: { argv: string[] };
declare module "fs" {
    function readFileSync(path: string): Uint8Array;
    function writeFileSync(path: string, bytes: ArrayBufferView): void;
}
