title: An admission webhook can refuse what it takes to bring its own pods back
why: >-
  While a webhook that fails closed is down, the API server refuses all that it covers. If that
  includes its own pods, those of the network plugin, Nodes or the Leases that keep nodes and
  controllers alive, one drain can leave the cluster stuck until somebody deletes the configuration.
looks_at: >-
  The rules of each webhook that fails closed and is served by pods of this cluster, with its
  `namespaceSelector` tried on the namespaces' real labels. It leaves alone webhooks that objects must
  opt in to, those of the provider, and those that are down already, which `webhook-without-backend`
  reports. It names the circle where the played upgrade can take all the webhook's pods down. With
  `matchConditions`, or pods that stay up, it is only advice.
references:
  - https://kubernetes.io/docs/concepts/cluster-administration/admission-webhooks-good-practices/
cases:
  - name: circle
    # A backend that was not seen counts as down, which only hides a circle.
    reads: [model.webhooks, model.backends, model.placement, model.budgets]
    needs: [model.services, model.namespaces, model.nodes, model.pods]
    origins: [live]
    phase: nodes
    timeline:
      - {effect: stops-working}
    applies: cluster.drains
    subject: &subject 'backend {{ item.service }}'
    message: >-
      can lock itself out: the drains can take all pods of {{ item.backend }} down, then the webhook
      fails closed on {{ item.needs }}, without which those cannot come back
    fix: >-
      Exclude those pods with a `namespaceSelector` or an `objectSelector`. Or run two replicas under
      a PodDisruptionBudget, so that one is always ready.

  - name: fragile-backend
    reads: model.webhooks
    needs: [model.services, model.backends, model.namespaces]
    origins: [live]
    timeline:
      - {effect: stops-working}
    at_most: warning
    subject: *subject
    message: >-
      fails closed on {{ item.covers }}, and its Service {{ item.service }} has
      {{ item.spread == 'one-pod' ? 'one ready pod' : 'all its ready pods on one node' }}
    fix: >-
      Exclude `kube-system`, `kube-node-lease` and the webhook's own namespace with a
      `namespaceSelector`, and take Nodes out of its rules. Run two replicas on different nodes.

  - name: covers-system
    reads: model.webhooks
    needs: [model.services, model.backends, model.namespaces]
    origins: [live]
    timeline:
      - {effect: stops-working}
    at_most: info
    subject: *subject
    message: fails closed on {{ item.covers }}, so {{ item.service }} must stay up throughout the upgrade
    fix: >-
      Exclude `kube-system`, `kube-node-lease` and the webhook's own namespace with a
      `namespaceSelector`, or give its pods a PodDisruptionBudget.

examples:
  - name: one pod that must admit its own successor
    from: '1.30'
    objects:
      - &system {apiVersion: v1, kind: Namespace, metadata: {name: kube-system, labels: {kubernetes.io/metadata.name: kube-system}}}
      - &home {apiVersion: v1, kind: Namespace, metadata: {name: policy, labels: {kubernetes.io/metadata.name: policy}}}
      - &service {apiVersion: v1, kind: Service, metadata: {name: hook, namespace: policy}, spec: {ports: [{name: https, port: 443}]}}
      - &one
        apiVersion: discovery.k8s.io/v1
        kind: EndpointSlice
        metadata: {name: hook-a, namespace: policy, labels: {kubernetes.io/service-name: hook}}
        ports: [{name: https}]
        endpoints:
          - {targetRef: {kind: Pod, name: hook-1}, nodeName: a}
      - &policy
        apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingWebhookConfiguration
        metadata: {name: policy}
        webhooks:
          - name: pods.example.com
            clientConfig: &client {service: {namespace: policy, name: hook}}
            rules: &pods [{operations: [CREATE], apiGroups: [''], apiVersions: [v1], resources: [pods]}]
    expect:
      - {case: fragile-backend, severity: warning, message: pods in kube-system and pods in policy}

  - name: a namespace selector does not shield Nodes
    from: '1.30'
    objects:
      - *system
      - *home
      - &leases {apiVersion: v1, kind: Namespace, metadata: {name: kube-node-lease, labels: {kubernetes.io/metadata.name: kube-node-lease}}}
      - *service
      - *one
      - apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingWebhookConfiguration
        metadata: {name: all}
        webhooks:
          - name: all.example.com
            clientConfig: *client
            rules: [{operations: ['*'], apiGroups: ['*'], apiVersions: ['*'], resources: ['*']}]
            namespaceSelector: &excluded {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, policy]}]}
    expect:
      - {case: fragile-backend, severity: warning, message: on Nodes and Leases in kube-node-lease}

  - name: pods on two nodes
    from: '1.30'
    objects:
      - *service
      - *policy
      - apiVersion: discovery.k8s.io/v1
        kind: EndpointSlice
        metadata: {name: hook-a, namespace: policy, labels: {kubernetes.io/service-name: hook}}
        ports: [{name: https}]
        endpoints:
          - {targetRef: {kind: Pod, name: hook-1}, nodeName: a}
          - {targetRef: {kind: Pod, name: hook-2}, nodeName: b}
    expect:
      - {case: covers-system, severity: info}

  - name: conditions may exempt the system
    from: '1.30'
    objects:
      - *service
      - *one
      - apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingWebhookConfiguration
        metadata: {name: policy}
        webhooks:
          - name: pods.example.com
            clientConfig: *client
            rules: *pods
            matchConditions: [{name: people, expression: "!request.userInfo.username.startsWith('system:')"}]
    expect:
      - {case: covers-system, severity: info}

  - name: the shapes that policy engines, meshes and ingress controllers ship
    from: '1.30'
    objects:
      - *system
      - *home
      - *leases
      - *service
      - *one
      - apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingWebhookConfiguration
        metadata: {name: stock}
        webhooks:
          - name: excluded.example.com
            clientConfig: *client
            rules: *pods
            namespaceSelector: *excluded
          - name: open.example.com
            clientConfig: *client
            rules: *pods
            failurePolicy: Ignore
          - name: namespaces.example.com
            clientConfig: *client
            rules: *pods
            namespaceSelector: {matchLabels: {istio-injection: enabled}}
          - name: objects.example.com
            clientConfig: *client
            rules: *pods
            objectSelector: {matchExpressions: [{key: sidecar.istio.io/inject, operator: In, values: ['true']}]}
          - name: others.example.com
            clientConfig: *client
            rules: [{operations: [CREATE], apiGroups: [''], apiVersions: [v1], resources: [namespaces, pods/exec]}, {operations: [CREATE], apiGroups: [networking.k8s.io], apiVersions: [v1], resources: [ingresses]}]
          - name: outside.example.com
            clientConfig: {url: 'https://hook.example.com'}
            rules: *pods
    expect: []
    outcome: passed

  - name: a webhook that is down already
    from: '1.30'
    objects: [*service, *policy]
    expect: []

  - name: two replicas with no budget, which must admit their own successors
    from: '1.30'
    objects:
      - &a {apiVersion: v1, kind: Node, metadata: {name: a}, status: {allocatable: {cpu: '2'}}}
      - &b {<<: *a, metadata: {name: b}}
      - &selecting {<<: *service, spec: {selector: {app: hook}, ports: [{name: https, port: 443}]}}
      - &two-ready {<<: *one, endpoints: [{targetRef: {kind: Pod, name: hook-0}, nodeName: a}, {targetRef: {kind: Pod, name: hook-1}, nodeName: b}]}
      - &hook-0
        apiVersion: v1
        kind: Pod
        metadata: &hook-pod {name: hook-0, namespace: policy, labels: {app: hook}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: hook, controller: true}]}
        spec: {nodeName: a}
        status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
      - &hook-1 {<<: *hook-0, metadata: {<<: *hook-pod, name: hook-1}, spec: {nodeName: b}}
      - &on-pods
        apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingWebhookConfiguration
        metadata: {name: gate}
        webhooks:
          - &gate
            name: gate.example.com
            clientConfig: {service: {namespace: policy, name: hook}}
            rules: [{operations: [CREATE], apiGroups: [''], apiVersions: [v1], resources: [pods]}]
    expect:
      - {case: circle, severity: warning, message: 'all pods of StatefulSet policy/hook down, then the webhook fails closed on its own pods'}

  - name: the one pod of a StatefulSet is gone before its successor is made
    from: '1.30'
    objects: [*a, *b, *selecting, *one, *hook-0, *on-pods]
    expect:
      - {case: circle, severity: blocker}

  - name: a budget keeps one of the two ready
    from: '1.30'
    objects:
      - *a
      - *b
      - *selecting
      - *two-ready
      - *hook-0
      - *hook-1
      - *on-pods
      - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: hook, namespace: policy}, spec: {maxUnavailable: 1, selector: {matchLabels: {app: hook}}}}
    expect:
      - {case: covers-system, severity: info}

  - name: it exempts its own pods, but not the network plugin of a new node
    from: '1.30'
    upgrade: {node-upgrade: replace}
    objects:
      - *a
      - *b
      - *selecting
      - *two-ready
      - *hook-0
      - *hook-1
      - {<<: *on-pods, webhooks: [{<<: *gate, objectSelector: {matchExpressions: [{key: app, operator: NotIn, values: [hook]}]}}]}
      - {<<: *hook-0, metadata: {name: cilium-x, namespace: kube-system, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: cilium, controller: true}]}}
    expect:
      - {case: circle, severity: warning, message: 'fails closed on the pods of DaemonSet kube-system/cilium, the network plugin'}
