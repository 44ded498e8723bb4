// Loaded into each measured process with --import, to tell the benchmark what the process has used.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

export interface Usage {
  readonly residentMb: number;
  readonly peakMb: number;
  readonly cpuMs: number;
}

const REPORT_FD = 3;

function report(): void {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const usage: Usage = {
    residentMb: process.memoryUsage.rss() / 1e6,
    peakMb: (maxRSS * 1024) / 1e6,
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
  };
  writeSync(REPORT_FD, `${JSON.stringify(usage)}\n`);
}

if (isMainThread) process.on('SIGUSR2', report).on('exit', report);
