// Serves one peer on the HTTP stack that Whichone uses: Nest, Fastify and a validated DTO.
// usage: serve.js echo|botbuilder|langgraph PORT FOLDER
import 'reflect-metadata';
import { Body, Controller, Get, HttpCode, Module, Param, Post, ValidationPipe } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { IsArray, IsOptional, IsString, Length } from 'class-validator';
import type { Peer, PeerOption } from './peer.js';

const PEERS: Readonly<Record<string, (folder: string) => Promise<Peer>>> = {
  echo: () => Promise.resolve({ show: (_, options) => ({ options }), say: (_, text) => ({ text }) }),
  botbuilder: async () => (await import('./botbuilder.js')).botbuilderPeer(),
  langgraph: async (folder) => (await import('./langgraph.js')).langGraphPeer(folder),
};

const [name = '', port = '', folder = ''] = process.argv.slice(2);
const open = PEERS[name];
if (!open) throw new Error(`unknown peer "${name}"`);
const peer = await open(folder);

class UtteranceDto {
  @IsString() @Length(1, 100_000) text!: string;
  @IsOptional() @IsString() messageId?: string;
}

class ListDto {
  @IsArray() options!: PeerOption[];
}

@Controller()
class PeerController {
  @Get('health/ready')
  ready(): object {
    return {};
  }

  @Post('v1/sessions/:id/options')
  @HttpCode(200)
  show(@Param('id') id: string, @Body() { options }: ListDto): unknown {
    return peer.show(id, options);
  }

  @Post('v1/sessions/:id/utterances')
  @HttpCode(200)
  say(@Param('id') id: string, @Body() { text }: UtteranceDto): unknown {
    return peer.say(id, text);
  }
}

@Module({ controllers: [PeerController] })
class PeerModule {}

const app = await NestFactory.create(PeerModule, new FastifyAdapter(), { logger: ['error'] });
// This pipe is why the root package has class-transformer: Nest loads it from there.
app.useGlobalPipes(new ValidationPipe({ whitelist: true, forbidNonWhitelisted: true }));
await app.listen(Number(port), '127.0.0.1');
