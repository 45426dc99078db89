// Not every build of Node comes with types, so its own modules go unchecked.
declare const process: any, Buffer: any, __dirname: string;
declare module "assert";
declare module "child_process";
declare module "fs";
declare module "os";
declare module "path";
declare module "url";
declare module "zlib";
declare module "http";
