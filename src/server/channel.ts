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
      connection.onRequest(method, async (params, cancellation): Promise<unknown> => {
        try {
          return await handler(params, cancellation);
        } catch (error) {
          if (error instanceof UsageError) throw new ResponseError(errorCodes.badSetting, error.message);
          if (error instanceof UserError) throw new ResponseError(errorCodes.badInput, error.message);
          console.error(error);
          throw error;
        }
      });
    },
    notify(method, params): void {
      void connection.sendNotification(method, params);
    },
  };
}
