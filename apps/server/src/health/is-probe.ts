import type { FastifyRequest } from 'fastify';

export const isProbe = ({ url }: FastifyRequest): boolean => url.startsWith('/health/');
