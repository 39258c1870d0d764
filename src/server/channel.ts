import { type CancellationToken, type Connection, ResponseError } from 'vscode-languageserver/node';
import {
  errorCodes,
  type Method,
  type ModelAddress,
  type Notifications,
  type ParamsOf,
  type ResultOf,
} from '../protocol/messages';
import { UsageError, UserError } from '../runtime/errors';
import { isOutOfMemory } from '../runtime/memory';
import { MODEL_TOO_LARGE } from './model-store';

/** The server's end of the connection, narrowed to the messages of the protocol. */
export interface Channel {
  handle<M extends Method>(method: M, handler: Handler<M>): void;
  notify<N extends keyof Notifications>(method: N, params: Notifications[N]): void;
}

type Handler<M extends Method> = (
  params: ParamsOf<M> & ModelAddress,
  cancellation: CancellationToken,
) => Promise<ResultOf<M>>;

export function typedChannel(connection: Connection): Channel {
  return {
    handle(method, handler): void {
      connection.onRequest(method, async (params, ...rest): Promise<unknown> => {
        // A client that leaves its token undefined sends a null after the parameters. Ours always comes last.
        const cancellation: CancellationToken = rest.at(-1);
        try {
          return await handler(params, cancellation);
        } catch (error) {
          if (error instanceof UsageError) throw new ResponseError(errorCodes.badSetting, error.message);
          if (error instanceof UserError) throw new ResponseError(errorCodes.badInput, error.message);
          if (isOutOfMemory(error)) throw new ResponseError(errorCodes.badInput, MODEL_TOO_LARGE);
          if (!(error instanceof ResponseError)) console.error(error);
          throw error;
        }
      });
    },
    notify(method, params): void {
      void connection.sendNotification(method, params);
    },
  };
}
