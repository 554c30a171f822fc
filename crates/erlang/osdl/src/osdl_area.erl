%% @private
%% An area's worker, which owns its port program and is known to `global' by the area's name.
%%
%% An input is applied, then handed to every copy, and only then answered. If the worker dies before
%% a copy has it, its effect dies too, and the caller asks again. If it dies after, the next worker
%% plays it again from the copy, and so has the reply that the caller asks again for. An input that
%% crashes the program never reaches a copy.
-module(osdl_area).
-behaviour(gen_server).

-export([start/2, where/1, names/0, mend/1, offer_node/1]).
-export([start_link/1, init/1, handle_continue/2, handle_call/3, handle_cast/2, handle_info/2]).

-export_type([effect/0, call/0]).

%% A question changes nothing. A founding is the input that makes the area.
-type effect() :: founding | input | question.
-type call() :: {effect(), osdl_replies:ticket(), Message :: binary()} | info | delete.

-record(state, {
    area :: osdl:area(),
    port :: port(),
    %% How many inputs it has taken. With none, the area is not yet founded.
    count = 0 :: non_neg_integer(),
    %% How many of them came since the last snapshot, and their bytes.
    since = {0, 0} :: {non_neg_integer(), non_neg_integer()},
    copies = [] :: [pid()],
    replies = #{} :: osdl_replies:replies()
}).

%% Large inputs bring a snapshot sooner than `snapshot_every' would.
-define(JOURNAL_BYTES, 8388608).

%% `busy' if the area has a worker already, or the node has just gone.
-spec start(osdl:area(), node()) -> ok | busy.
start(Area, Node) ->
    try supervisor:start_child({osdl_areas, Node}, [Area]) of
        {ok, Worker} when is_pid(Worker) -> ok;
        _ -> busy
    catch
        exit:_ -> busy
    end.

-spec where(osdl:area()) -> pid() | undefined.
where(Area) -> global:whereis_name({?MODULE, Area}).

-spec names() -> [osdl:area()].
names() -> [Area || {?MODULE, Area} <- global:registered_names()].

%% Has the worker claim or drop every copy that there is.
-spec mend(osdl:area()) -> ok.
mend(Area) -> gen_server:cast({global, {?MODULE, Area}}, mend).

%% Tells the worker that there is a new node, in case it is short of copies.
-spec offer_node(osdl:area()) -> ok.
offer_node(Area) -> gen_server:cast({global, {?MODULE, Area}}, offer_node).

-spec start_link(osdl:area()) -> gen_server:start_ret().
start_link(Area) ->
    case gen_server:start_link({global, {?MODULE, Area}}, ?MODULE, Area, []) of
        {error, {already_started, _}} -> ignore;
        Started -> Started
    end.

-spec init(osdl:area()) -> {ok, osdl:area(), {continue, recover}}.
init(Area) -> {ok, Area, {continue, recover}}.

-spec handle_continue(recover, osdl:area()) -> {noreply, #state{}} | {stop, term(), osdl:area()}.
handle_continue(recover, Area) ->
    ok = net_kernel:monitor_nodes(true),
    try
        State = #state{area = Area, port = osdl_port:open()},
        {noreply, recover(osdl_copy:newest(osdl_cluster:copies(Area)), State)}
    catch
        _:Why ->
            %% A supervisor would retry at once, and give up on every area. The copies wait between tries.
            logger:error("osdl cannot start the area ~0tP: ~0tP", [Area, 10, Why, 40]),
            {stop, {shutdown, Why}, Area}
    end.

-spec recover(osdl_copy:journal() | none, #state{}) -> #state{}.
recover(none, State) ->
    erlang:send_after(osdl_app:setting(timeout), self(), unless_founded),
    State;
recover(#{count := Count, snapshot := Snapshot, replies := Kept, inputs := Inputs}, State) ->
    Port = State#state.port,
    ok = osdl_port:decode(osdl_port:exchange(Port, Snapshot)),
    Replay = fun({Ticket, Input}, Replies) ->
        osdl_replies:keep(Ticket, osdl_port:exchange(Port, Input), Replies)
    end,
    Replies = lists:foldr(Replay, osdl_replies:watch(Kept), Inputs),
    place(State#state{count = Count, replies = Replies}).

-spec handle_call(term(), gen_server:from(), #state{}) ->
    {reply, term(), #state{}} | {stop, normal, term(), #state{}}.
handle_call({Effect, {Caller, Ref} = Ticket, Message}, _From, State) when
    is_pid(Caller), is_reference(Ref), is_binary(Message)
->
    case osdl_replies:find(Ticket, State#state.replies) of
        {ok, Reply} -> {reply, Reply, State};
        error -> take(Effect, Ticket, Message, State)
    end;
handle_call(info, _From, #state{port = Port, count = Count, copies = Copies} = State) when Count > 0 ->
    {os_pid, OsPid} = erlang:port_info(Port, os_pid),
    Info = #{node => node(), pid => self(), os_pid => OsPid, inputs => Count},
    {reply, {ok, Info#{copies => [node(Copy) || Copy <- Copies]}}, State};
handle_call(info, _From, State) ->
    {reply, {error, {no_area, <<"there is no area of that name">>}}, State};
handle_call(delete, _From, #state{area = Area} = State) ->
    osdl_copy:drop(osdl_cluster:copies(Area)),
    leave(ok, State);
handle_call(_Call, _From, State) ->
    {reply, {error, {malformed, <<"an area takes the calls of the module osdl">>}}, State}.

-spec take(term(), osdl_replies:ticket(), binary(), #state{}) ->
    {reply, binary(), #state{}} | {stop, normal, binary(), #state{}}.
take(Effect, Ticket, Message, #state{port = Port, count = Count, replies = Replies} = State) ->
    Reply = osdl_port:exchange(Port, Message),
    case osdl_port:is_error(Reply) of
        true when Count =:= 0 ->
            leave(Reply, State);
        false when Effect =/= question ->
            Taken = State#state{count = Count + 1, replies = osdl_replies:keep(Ticket, Reply, Replies)},
            {reply, Reply, record(Ticket, Message, Taken)};
        _ ->
            {reply, Reply, State}
    end.

%% The name is free by the time that the caller has its reply.
-spec leave(Reply, #state{}) -> {stop, normal, Reply, #state{}}.
leave(Reply, #state{area = Area} = State) ->
    _ = global:unregister_name({?MODULE, Area}),
    {stop, normal, Reply, State}.

%% Returns once every copy has the input, itself or within a new snapshot.
-spec record(osdl_replies:ticket(), binary(), #state{}) -> #state{}.
record(_Ticket, _Input, #state{copies = []} = State) ->
    place(State);
record(Ticket, Input, #state{copies = Copies, since = {Inputs, Bytes}} = State) ->
    Size = Bytes + byte_size(Input),
    {IsHeld, Since} =
        case Inputs + 1 < osdl_app:setting(snapshot_every) andalso Size < ?JOURNAL_BYTES of
            true -> {osdl_copy:append(Copies, Ticket, Input), {Inputs + 1, Size}};
            false -> {osdl_copy:install(Copies, journal(State)), {0, 0}}
        end,
    if
        IsHeld -> State#state{since = Since};
        true -> place(State)
    end.

%% Chooses the copies afresh, and gives each a snapshot.
-spec place(#state{}) -> #state{}.
place(#state{area = Area, copies = Old} = State) ->
    {Nodes, Spare} = osdl_cluster:place_copies(Area),
    Copies = [osdl_copy:start_on(Node, Area) || Node <- Nodes],
    case lists:member(lost, Copies) orelse not osdl_copy:install(Copies, journal(State)) of
        true ->
            place(State);
        false ->
            osdl_copy:drop(Spare),
            _ = [monitor(process, Copy) || Copy <- Copies -- Old],
            State#state{copies = Copies, since = {0, 0}}
    end.

-spec journal(#state{}) -> osdl_copy:journal().
journal(#state{port = Port, count = Count, replies = Replies}) ->
    {ok, Snapshot} = osdl_port:decode(osdl_port:exchange(Port, term_to_binary(snapshot))),
    #{count => Count, snapshot => Snapshot, replies => Replies, inputs => []}.

-spec handle_cast(term(), #state{}) -> {noreply, #state{}}.
handle_cast(mend, #state{count = Count} = State) when Count > 0 ->
    {noreply, place(State)};
handle_cast(offer_node, #state{copies = Copies} = State) ->
    mend_if(length(Copies) < osdl_app:setting(copies), State);
handle_cast(_Cast, State) ->
    {noreply, State}.

-spec handle_info(term(), #state{}) -> {noreply, #state{}} | {stop, term(), #state{}}.
handle_info({Port, {exit_status, Status}}, #state{port = Port} = State) ->
    {stop, {port_exit, Status}, State};
handle_info({'DOWN', _, process, Copy, _}, #state{copies = Copies} = State) ->
    mend_if(lists:member(Copy, Copies), State);
handle_info({nodeup, _Node}, State) ->
    handle_cast(offer_node, State);
handle_info(unless_founded, #state{count = 0} = State) ->
    {stop, normal, State};
handle_info(Message, #state{replies = Replies} = State) ->
    {noreply, State#state{replies = osdl_replies:handle(Message, Replies)}}.

-spec mend_if(boolean(), #state{}) -> {noreply, #state{}}.
mend_if(true, State) -> handle_cast(mend, State);
mend_if(false, State) -> {noreply, State}.
