title: Seccomp annotations stop having any effect
why: >-
  The `seccompProfile` field replaced the annotations in 1.19. The kubelet stopped reading them in
  1.25, which affects static pods, and from 1.27 the API server no longer copies them to the
  field. The pod still starts, but without its seccomp profile.
looks_at: >-
  Every pod and pod template, live or in a Helm release, for a seccomp annotation with no
  `seccompProfile` at the same level.
references:
  - https://kubernetes.io/docs/tutorials/security/seccomp/
  - https://github.com/kubernetes/kubernetes/pull/114947
cases:
  - name: workload
    reads: pod-spec
    timeline:
      - {release: '1.19', effect: deprecated}
      - {release: '1.27', effect: stops-working}
    match: &annotations >-
      !mentions([?podMeta.?annotations], 'seccomp') ? []
      : cel.bind(notes, podMeta.annotations,
        (has(podSpec.?securityContext.seccompProfile) ? [] : [{'name': ''}])
          .filter(pod, 'seccomp.security.alpha.kubernetes.io/pod' in notes)
          .map(pod, {'name': 'the pod', 'profile': notes['seccomp.security.alpha.kubernetes.io/pod']})
        + containers
          .filter(c, !has(c.?securityContext.seccompProfile)
            && 'container.seccomp.security.alpha.kubernetes.io/' + c.?name.orValue('') in notes)
          .map(c, {'name': 'container ' + c.name,
            'profile': notes['container.seccomp.security.alpha.kubernetes.io/' + c.name]}))
    confirm: '!ref.staticPod'
    message: &message '{{ item.name }} gets its seccomp profile `{{ item.profile }}` only from an annotation'
    fix: &fix >-
      Set `securityContext.seccompProfile` to `{{ item.profile.startsWith('localhost/')
      ? '{type: Localhost, localhostProfile: ' + item.profile.substring(10) + '}'
      : item.profile == 'unconfined' ? '{type: Unconfined}' : '{type: RuntimeDefault}' }}`,
      then delete the annotation.
    edit: &edit
      since: '1.19'
      manual: >-
        {{ string(item.profile).matches('^(unconfined|(runtime|docker)/default|localhost/.+)$') ? ''
        : 'the annotation names no valid profile' }}
      unsafe: >-
        {{ cluster.minor >= (ref.staticPod ? 25 : 27) && item.profile != 'unconfined'
        ? 'the annotation has no effect today, so the profile is switched on' : '' }}
      steps:
        - at: [$pod, spec, securityContext, seccompProfile]
          if: item.name == 'the pod'
          add: &profile >-
            item.profile.startsWith('localhost/') ? {'type': 'Localhost', 'localhostProfile': item.profile.substring(10)}
            : {'type': item.profile == 'unconfined' ? 'Unconfined' : 'RuntimeDefault'}
        - at: [$pod, spec, containers|initContainers, '*', securityContext, seccompProfile]
          if: item.name == 'container ' + each.?name.orValue('')
          add: *profile
        - at: [$pod, metadata, annotations, '*']
          if: >-
            key == (item.name == 'the pod' ? 'seccomp.security.alpha.kubernetes.io/pod'
            : 'container.seccomp.security.alpha.kubernetes.io/' + item.name.substring(10))
          remove: true

  - name: static-pod
    reads: pod-spec
    origins: [live, file]
    phase: nodes
    timeline:
      - {release: '1.19', effect: deprecated}
      - {release: '1.25', effect: stops-working}
    match: *annotations
    confirm: ref.staticPod
    message: *message
    fix: *fix
    edit: *edit

examples:
  - name: a template and its pods are one finding
    from: '1.26'
    objects:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web, namespace: shop}
        spec:
          template: &template
            metadata:
              annotations: {seccomp.security.alpha.kubernetes.io/pod: runtime/default}
            spec: {containers: [{name: app}]}
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-1
          namespace: shop
          ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]
        spec: {replicas: 1, template: *template}
    expect:
      - {case: workload, severity: blocker, release: '1.27', object: Deployment shop/web, fix: RuntimeDefault}

  - name: a container's annotation, in a Helm release, before it breaks
    from: '1.24'
    helm:
      - namespace: shop
        name: billing
        manifest:
          templates/job.yaml:
            apiVersion: batch/v1
            kind: Job
            metadata: {name: migrate}
            spec:
              template:
                metadata:
                  annotations: {container.seccomp.security.alpha.kubernetes.io/setup: localhost/strict.json}
                spec: {initContainers: [{name: setup}], containers: [{name: app}]}
    expect:
      - {case: workload, severity: warning, message: container setup, fix: 'localhostProfile: strict.json'}

  - name: a static pod breaks sooner
    from: '1.24'
    kubelets: {node-1: {}}
    objects:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: proxy-node-1
          namespace: edge
          annotations: {kubernetes.io/config.mirror: a, seccomp.security.alpha.kubernetes.io/pod: unconfined}
        spec: {nodeName: node-1, containers: [{name: proxy}]}
    expect:
      - {case: static-pod, severity: blocker, release: '1.25', object: Pod edge/proxy, nodes: [node-1]}

  - name: a static pod whose node was not read, and one in a file
    from: '1.24'
    objects:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: proxy-node-1
          namespace: edge
          annotations: {kubernetes.io/config.mirror: a, seccomp.security.alpha.kubernetes.io/pod: unconfined}
        spec: {nodeName: node-1, containers: [{name: proxy}]}
    files:
      etc/kubernetes/manifests/agent.yaml: |
        apiVersion: v1
        kind: Pod
        metadata: {name: agent, namespace: edge, annotations: {seccomp.security.alpha.kubernetes.io/pod: unconfined}}
        spec: {containers: [{name: agent}]}
      shop/pod.yaml: |
        apiVersion: v1
        kind: Pod
        metadata: {name: plain, namespace: shop, annotations: {seccomp.security.alpha.kubernetes.io/pod: unconfined}}
        spec: {containers: [{name: app}]}
    expect:
      - {case: static-pod, severity: blocker, object: Pod edge/proxy}
      - {case: static-pod, severity: blocker, object: Pod edge/agent}
      - {case: workload, severity: warning, object: Pod shop/plain}

  - name: look-alikes
    from: '1.26'
    objects:
      - apiVersion: v1
        kind: Pod
        metadata:
          name: with-field
          namespace: shop
          annotations:
            seccomp.security.alpha.kubernetes.io/pod: runtime/default
            container.seccomp.security.alpha.kubernetes.io/app: runtime/default
            container.seccomp.security.alpha.kubernetes.io/gone: runtime/default
            container.apparmor.security.beta.kubernetes.io/app: runtime/default
        spec:
          securityContext: {seccompProfile: {type: RuntimeDefault}}
          containers: [{name: app, securityContext: {seccompProfile: {type: RuntimeDefault}}}]
      - apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: scaled-down
          namespace: shop
          ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]
        spec: {replicas: 0, template: *template}
      - apiVersion: batch/v1
        kind: Job
        metadata: {name: finished, namespace: shop}
        spec: {template: *template}
        status: {conditions: [{type: Complete, status: 'True'}]}
    expect: []

  - name: each annotation becomes a field
    from: '1.26'
    files:
      app.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          template:
            metadata:
              labels: {app: web}
              annotations:
                seccomp.security.alpha.kubernetes.io/pod: runtime/default
                container.seccomp.security.alpha.kubernetes.io/app: localhost/web.json
            spec:
              containers:
                - name: app
                  image: web:1
    fixed:
      app.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          template:
            metadata:
              labels: {app: web}
            spec:
              containers:
                - name: app
                  image: web:1
                  securityContext:
                    seccompProfile:
                      type: Localhost
                      localhostProfile: web.json
              securityContext:
                seccompProfile:
                  type: RuntimeDefault
    expect:
      - {case: workload, severity: blocker}
      - {case: workload, severity: blocker}
