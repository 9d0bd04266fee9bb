// Preloaded, this sends a program down its branches for Windows. `node:path` has made its choice by then, and stays POSIX.
Object.defineProperty(process, 'platform', { value: 'win32' });
