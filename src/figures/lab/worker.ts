import { serveJob } from '../core/jobs.ts';
import { working } from './working.ts';

serveJob(working);
